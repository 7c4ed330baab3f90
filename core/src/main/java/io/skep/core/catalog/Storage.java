package io.skep.core.catalog;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where and how a table or one partition keeps its rows.
 *
 * @param columns the columns in the files, so not the partition columns
 * @param location a directory with its scheme, such as {@code file:/data/t}; empty for a view
 * @param attributes what other engines have stored that has no meaning here
 */
public record Storage(
    List<Column> columns,
    String location,
    StorageFormat format,
    @Nullable Bucketing bucketing,
    @Nullable Skew skew,
    Map<String, String> attributes)
    implements Serializable {
  public Storage {
    columns = List.copyOf(columns);
    attributes = OrderedMaps.copyOf(attributes);
  }

  /** New storage. Existing storage is changed with the {@code with} methods, which lose nothing. */
  public Storage(
      List<Column> columns, String location, StorageFormat format, @Nullable Bucketing bucketing) {
    this(columns, location, format, bucketing, null, Map.of());
  }

  public Storage withColumns(List<Column> newColumns) {
    return new Storage(newColumns, location, format, bucketing, skew, attributes);
  }

  public Storage withLocation(String newLocation) {
    return new Storage(columns, newLocation, format, bucketing, skew, attributes);
  }

  public Storage withFormat(StorageFormat newFormat) {
    return new Storage(columns, location, newFormat, bucketing, skew, attributes);
  }

  public Storage withBucketing(@Nullable Bucketing newBucketing) {
    return new Storage(columns, location, format, newBucketing, skew, attributes);
  }

  public Storage withSkew(@Nullable Skew newSkew) {
    return new Storage(columns, location, format, bucketing, newSkew, attributes);
  }
}
