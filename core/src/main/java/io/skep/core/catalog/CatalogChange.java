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

  /** Replaces a table's record, which renames it if the names differ. Partitions follow it. */
  record AlterTable(TableName name, Table table) implements CatalogChange {}

  /** Drops a table with its partitions. */
  record DropTable(TableName name) implements CatalogChange {}

  record AddPartitions(TableName table, List<Partition> partitions, boolean ifNotExists)
      implements CatalogChange {}

  /** Replaces the records of the partitions that have these values. */
  record AlterPartitions(TableName table, List<Partition> partitions) implements CatalogChange {}

  record DropPartitions(TableName table, List<List<String>> values) implements CatalogChange {}

  record CreateFunction(StoredFunction function) implements CatalogChange {}

  record DropFunction(String database, String name) implements CatalogChange {}
}
