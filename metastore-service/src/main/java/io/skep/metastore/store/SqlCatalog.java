package io.skep.metastore.store;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.LocationUse;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.metastore.sql.SqlDatabase;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The catalog in SQL. It caches nothing, so any number of processes may share the database. */
public final class SqlCatalog implements Catalog {
  private final SqlDatabase sql;
  private final DatabaseStore databases;
  private final TableStore tables;
  private final ConstraintStore constraints;
  private final StatisticsStore statistics;
  private final FunctionStore functions;

  SqlCatalog(SqlDatabase sql) {
    this.sql = sql;
    databases = new DatabaseStore(sql);
    tables = new TableStore(sql);
    constraints = new ConstraintStore(sql, tables);
    statistics = new StatisticsStore(sql);
    functions = new FunctionStore(sql);
  }

  @Override
  public List<String> databaseNames() {
    return databases.names();
  }

  @Override
  public Optional<Database> findDatabase(String name) {
    return databases.find(lower(name));
  }

  @Override
  public List<String> tableNames(String database) {
    return tables.names(lower(database));
  }

  @Override
  public List<Table> tables(String database) {
    return tables.list(lower(database));
  }

  @Override
  public Optional<Table> findTable(TableName name) {
    return tables.find(name).map(StoredTable::table);
  }

  /** Hive's names for the first matches of a filter. */
  public List<String> partitionNames(TableName table, PartitionFilter filter, int limit) {
    return partitionsOf(table).names(filter, limit);
  }

  @Override
  public List<List<String>> partitionValues(TableName table, PartitionFilter filter) {
    StoredTable stored = tables.get(table);
    return new PartitionStore(sql, stored)
        .names(filter, Integer.MAX_VALUE).stream().map(StoredTable::partitionValues).toList();
  }

  @Override
  public List<Partition> partitions(TableName table, PartitionFilter filter) {
    return partitions(table, filter, Integer.MAX_VALUE);
  }

  /** The first matches of a filter. */
  public List<Partition> partitions(TableName table, PartitionFilter filter, int limit) {
    return partitionsOf(table).list(filter, limit);
  }

  /** Those of the partitions with these names that exist. */
  public List<Partition> partitionsByNames(TableName table, List<String> names) {
    return partitionsOf(table).named(names);
  }

  @Override
  public List<Partition> partitionsByValues(TableName table, List<List<String>> values) {
    StoredTable stored = tables.get(table);
    return new PartitionStore(sql, stored)
        .named(values.stream().map(stored::partitionName).toList());
  }

  @Override
  public long partitionCount(TableName table) {
    return tables.get(table).partitionCount();
  }

  @Override
  public List<Constraint> constraints(TableName table) {
    return constraints.list(table);
  }

  @Override
  public Map<TableName, List<Constraint>> referringKeys(TableName parent) {
    return tables.find(parent).map(constraints::referringKeys).orElse(Map.of());
  }

  @Override
  public List<ColumnStatistics> columnStatistics(TableName table, List<String> partitionValues) {
    StoredTable stored = tables.get(table);
    return statistics.list(stored, statisticsKey(stored, partitionValues));
  }

  @Override
  public List<StoredFunction> functions(String database) {
    return functions.list(lower(database));
  }

  @Override
  public Optional<StoredFunction> findFunction(String database, String name) {
    return functions.find(lower(database), lower(name));
  }

  @Override
  public List<LocationUse> locationUses(String directory) {
    return LocationIndex.within(sql, directory);
  }

  @Override
  public List<LocationUse> locationsAt(List<String> directories) {
    return LocationIndex.at(sql, directories);
  }

  @Override
  public void apply(List<CatalogChange> changes) {
    if (!changes.isEmpty()) {
      sql.change(() -> changes.forEach(this::apply));
    }
  }

  private void apply(CatalogChange change) {
    switch (change) {
      case CatalogChange.CreateDatabase create -> databases.create(create.database());
      case CatalogChange.AlterDatabase alter -> databases.alter(alter.database());
      case CatalogChange.DropDatabase drop -> databases.drop(lower(drop.name()));
      case CatalogChange.CreateTable create -> {
        databases.require(create.table().name().database());
        tables.create(create.table());
      }
      case CatalogChange.AlterTable alter -> alterTable(tables.get(alter.name()), alter.table());
      case CatalogChange.DropTable drop -> tables.drop(tables.get(drop.name()));
      case CatalogChange.AddPartitions add ->
          partitionsOf(add.table()).add(add.partitions(), add.ifNotExists());
      case CatalogChange.AlterPartitions alter ->
          partitionsOf(alter.table()).alter(alter.partitions());
      case CatalogChange.DropPartitions drop -> partitionsOf(drop.table()).drop(drop.values());
      case CatalogChange.AddConstraints add -> {
        StoredTable table = tables.get(add.table());
        constraints.add(table, add.constraints());
      }
      case CatalogChange.DropConstraint drop ->
          constraints.drop(tables.get(drop.table()), drop.name());
      case CatalogChange.SetColumnStatistics set -> setStatistics(tables.get(set.table()), set);
      case CatalogChange.DropColumnStatistics drop -> {
        StoredTable table = tables.get(drop.table());
        statistics.drop(table, statisticsKey(table, drop.partitionValues()), drop.columns());
      }
      case CatalogChange.CreateFunction create -> {
        databases.require(create.function().database());
        functions.create(create.function());
      }
      case CatalogChange.DropFunction drop ->
          functions.drop(lower(drop.database()), lower(drop.name()));
    }
  }

  private void alterTable(StoredTable old, Table changed) {
    databases.require(changed.name().database());
    tables.replace(old, changed);
    new PartitionStore(sql, old).follow(changed);
    if (!changed.name().equals(old.name())
        || !changed.allColumns().equals(old.table().allColumns())) {
      constraints.follow(old, changed);
      statistics.follow(old, changed);
    }
  }

  private void setStatistics(StoredTable table, CatalogChange.SetColumnStatistics set) {
    String key = statisticsKey(table, set.partitionValues());
    if (!set.partitionValues().isEmpty()) {
      new PartitionStore(sql, table).require(List.of(key));
    }
    statistics.set(table, key, set.statistics());
  }

  private PartitionStore partitionsOf(TableName table) {
    return new PartitionStore(sql, tables.get(table));
  }

  private static String statisticsKey(StoredTable table, List<String> partitionValues) {
    return partitionValues.isEmpty()
        ? StatisticsStore.WHOLE_TABLE
        : table.partitionName(partitionValues);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
