package io.skep.core.catalog;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The metastore's contents, whether it is embedded or remote. Safe for use by many threads, and
 * never stale. Lists are sorted by name. Failures are {@code SkepException}s.
 */
public interface Catalog {
  List<String> databaseNames();

  Optional<Database> findDatabase(String name);

  /** The names of a database's tables and views. */
  List<String> tableNames(String database);

  List<Table> tables(String database);

  Optional<Table> findTable(TableName name);

  List<List<String>> partitionValues(TableName table, PartitionFilter filter);

  List<Partition> partitions(TableName table, PartitionFilter filter);

  /** Those of the partitions with these values that exist. */
  List<Partition> partitionsByValues(TableName table, List<List<String>> values);

  long partitionCount(TableName table);

  List<Constraint> constraints(TableName table);

  /** The foreign keys that refer to a table, by the table that has them. */
  Map<TableName, List<Constraint>> referringKeys(TableName parent);

  /** The statistics of one partition, or of the table itself where no values are given. */
  List<ColumnStatistics> columnStatistics(TableName table, List<String> partitionValues);

  List<StoredFunction> functions(String database);

  Optional<StoredFunction> findFunction(String database, String name);

  /** Makes all of these changes, in order, or none. */
  @AppliedOnce
  void apply(List<CatalogChange> changes);

  /**
   * The databases, tables and partitions whose directory is this one or lies below it. This way of
   * finding them reads the whole catalog, so a catalog that has an index overrides it.
   */
  default List<LocationUse> locationUses(String directory) {
    return allLocations().stream().filter(use -> use.isWithin(directory)).toList();
  }

  /** The databases, tables and partitions whose directory is exactly one of these. */
  default List<LocationUse> locationsAt(List<String> directories) {
    return allLocations().stream().filter(use -> directories.contains(use.location())).toList();
  }

  private List<LocationUse> allLocations() {
    List<LocationUse> uses = new ArrayList<>();
    for (String database : databaseNames()) {
      findDatabase(database)
          .ifPresent(
              found -> uses.add(new LocationUse(found.location(), database, null, List.of())));
      for (Table table : tables(database)) {
        String name = table.name().table();
        uses.add(new LocationUse(table.storage().location(), database, name, List.of()));
        if (table.isPartitioned()) {
          for (Partition partition : partitions(table.name(), PartitionFilter.ALL)) {
            uses.add(
                new LocationUse(
                    partition.storage().location(), database, name, partition.values()));
          }
        }
      }
    }
    return uses;
  }

  /** Whether a change is to one session's temporary table, which the metastore does not hold. */
  default boolean isTemporary(CatalogChange change) {
    return false;
  }

  /** The database, or Hive's error for a missing one. */
  default Database database(String name) {
    return findDatabase(name)
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.DATABASE_NOT_FOUND,
                    "Database does not exist: "
                        + name
                        + Suggestions.didYouMean(name, databaseNames())));
  }

  /** The table, or Hive's error for a missing one. Clients look for the name as they wrote it. */
  default Table table(TableName name, String asWritten) {
    return findTable(name).orElseThrow(() -> missingTable(name, asWritten));
  }

  private SkepException missingTable(TableName name, String asWritten) {
    List<String> known =
        findDatabase(name.database()).isPresent() ? tableNames(name.database()) : List.of();
    return new SkepException(
        ErrorCode.TABLE_NOT_FOUND,
        "Table not found " + asWritten + Suggestions.didYouMean(name.table(), known));
  }
}
