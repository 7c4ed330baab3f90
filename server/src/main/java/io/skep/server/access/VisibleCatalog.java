package io.skep.server.access;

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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The catalog with its listings cut down to what a user has some right to. A table can still be
 * found by its name, so that a view can read it; what is done with it is checked by {@link Guard}.
 */
public record VisibleCatalog(Catalog all, Rights rights) implements Catalog {
  @Override
  public List<String> databaseNames() {
    List<String> names = all.databaseNames();
    return rights.ownsEverything()
        ? names
        : names.stream()
            .filter(name -> all.findDatabase(name).filter(rights::canSee).isPresent())
            .toList();
  }

  @Override
  public List<String> tableNames(String database) {
    return rights.ownsEverything()
        ? all.tableNames(database)
        : tables(database).stream().map(table -> table.name().table()).toList();
  }

  @Override
  public List<Table> tables(String database) {
    return all.tables(database).stream().filter(rights::canSee).toList();
  }

  @Override
  public List<Constraint> constraints(TableName table) {
    return canSee(table) ? all.constraints(table) : List.of();
  }

  @Override
  public Map<TableName, List<Constraint>> referringKeys(TableName parent) {
    Map<TableName, List<Constraint>> keys = new LinkedHashMap<>(all.referringKeys(parent));
    keys.keySet().removeIf(child -> !canSee(child));
    return keys;
  }

  @Override
  public Optional<Database> findDatabase(String name) {
    return all.findDatabase(name);
  }

  @Override
  public Optional<Table> findTable(TableName name) {
    return all.findTable(name);
  }

  @Override
  public List<List<String>> partitionValues(TableName table, PartitionFilter filter) {
    return all.partitionValues(table, filter);
  }

  @Override
  public List<Partition> partitions(TableName table, PartitionFilter filter) {
    return all.partitions(table, filter);
  }

  @Override
  public List<Partition> partitionsByValues(TableName table, List<List<String>> values) {
    return all.partitionsByValues(table, values);
  }

  @Override
  public long partitionCount(TableName table) {
    return all.partitionCount(table);
  }

  @Override
  public List<ColumnStatistics> columnStatistics(TableName table, List<String> partitionValues) {
    return all.columnStatistics(table, partitionValues);
  }

  @Override
  public List<StoredFunction> functions(String database) {
    return all.functions(database);
  }

  @Override
  public Optional<StoredFunction> findFunction(String database, String name) {
    return all.findFunction(database, name);
  }

  @Override
  public List<LocationUse> locationUses(String directory) {
    return all.locationUses(directory);
  }

  @Override
  public void apply(List<CatalogChange> changes) {
    all.apply(changes);
  }

  private boolean canSee(TableName table) {
    return rights.ownsEverything() || all.findTable(table).filter(rights::canSee).isPresent();
  }
}
