package io.skep.core.catalog;

import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * One partition of a table.
 *
 * @param values one for each partition column, unescaped; NULL is the default partition's name
 */
public record Partition(
    List<String> values, Storage storage, Map<String, String> properties, Instant created)
    implements Serializable {
  public Partition {
    values = List.copyOf(values);
    properties = OrderedMaps.copyOf(properties);
  }

  public Partition withStorage(Storage newStorage) {
    return new Partition(values, newStorage, properties, created);
  }

  public Partition withProperties(Map<String, String> newProperties) {
    return new Partition(values, storage, newProperties, created);
  }
}
