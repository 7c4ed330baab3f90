package io.skep.core.catalog;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where and how a table or one partition keeps its rows.
 *
 * @param columns the columns in the files, so not the partition columns
 * @param location a directory with its scheme, such as {@code file:/data/t}; empty for a view
 */
public record Storage(
    List<Column> columns, String location, StorageFormat format, @Nullable Bucketing bucketing)
    implements Serializable {
  public Storage {
    columns = List.copyOf(columns);
  }

  public Storage withColumns(List<Column> newColumns) {
    return new Storage(newColumns, location, format, bucketing);
  }

  public Storage withLocation(String newLocation) {
    return new Storage(columns, newLocation, format, bucketing);
  }

  public Storage withFormat(StorageFormat newFormat) {
    return new Storage(columns, location, newFormat, bucketing);
  }

  public Storage withBucketing(@Nullable Bucketing newBucketing) {
    return new Storage(columns, location, format, newBucketing);
  }
}
