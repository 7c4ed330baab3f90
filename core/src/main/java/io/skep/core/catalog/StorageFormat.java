package io.skep.core.catalog;

import java.io.Serializable;
import java.util.Map;

/** How rows are kept in files, named by Hive's classes as the metastore stores it. */
public record StorageFormat(
    String serde, String inputFormat, String outputFormat, Map<String, String> serdeProperties)
    implements Serializable {
  public StorageFormat {
    serdeProperties = OrderedMaps.copyOf(serdeProperties);
  }
}
