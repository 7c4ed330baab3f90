package io.skep.core.catalog;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A directory that belongs to a database, a table or a partition.
 *
 * @param tableName null where the directory is the database's own
 * @param partition the partition's values; none where the directory is not a partition's
 */
public record LocationUse(
    String location, String database, @Nullable String tableName, List<String> partition)
    implements Serializable {
  public LocationUse {
    partition = List.copyOf(partition);
  }

  public Optional<TableName> table() {
    return Optional.ofNullable(tableName).map(name -> new TableName(database, name));
  }

  /** Whether this is the directory of the table or of one of its partitions. */
  public boolean isOf(TableName table) {
    return database.equals(table.database()) && table.table().equals(tableName);
  }

  public boolean isWithin(String directory) {
    return (location + "/").startsWith(directory.endsWith("/") ? directory : directory + "/");
  }
}
