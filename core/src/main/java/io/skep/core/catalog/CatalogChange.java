package io.skep.core.catalog;

import java.io.Serializable;
import java.util.List;

/** One change to the catalog. It changes metadata alone: files are the warehouse's business. */
public sealed interface CatalogChange extends Serializable {
  record CreateDatabase(Database database) implements CatalogChange {}

  record AlterDatabase(Database database) implements CatalogChange {}

  /** Fails unless the database is empty by the time this change is reached. */
  record DropDatabase(String name) implements CatalogChange {}

  record CreateTable(Table table) implements CatalogChange {}

  /**
   * Replaces a table's record, which renames it if the names differ. Partitions and constraints
   * follow it, and constraints follow a renamed column; the statistics of a changed column are
   * dropped.
   */
  record AlterTable(TableName name, Table table) implements CatalogChange {}

  /** Drops a table with its partitions, its constraints and the foreign keys that refer to it. */
  record DropTable(TableName name) implements CatalogChange {}

  record AddPartitions(TableName table, List<Partition> partitions, boolean ifNotExists)
      implements CatalogChange {}

  /** Replaces the records of the partitions that have these values. */
  record AlterPartitions(TableName table, List<Partition> partitions) implements CatalogChange {}

  record DropPartitions(TableName table, List<List<String>> values) implements CatalogChange {}

  record AddConstraints(TableName table, List<Constraint> constraints) implements CatalogChange {}

  record DropConstraint(TableName table, String name) implements CatalogChange {}

  /** Replaces these columns' statistics in a partition, or in the table if there are no values. */
  record SetColumnStatistics(
      TableName table, List<String> partitionValues, List<ColumnStatistics> statistics)
      implements CatalogChange {}

  /** Drops these columns' statistics, or every column's if none is named. */
  record DropColumnStatistics(TableName table, List<String> partitionValues, List<String> columns)
      implements CatalogChange {}

  record CreateFunction(StoredFunction function) implements CatalogChange {}

  record DropFunction(String database, String name) implements CatalogChange {}
}
