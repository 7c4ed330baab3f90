package io.skep.server.catalog;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.warehouse.Staging;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One session's temporary tables. Their files are staged, so a crash leaves none for long. */
final class TemporaryTables implements AutoCloseable {
  private final Warehouse warehouse;
  private volatile Map<TableName, TemporaryTable> tables = Map.of();
  private @Nullable Staging directory;

  TemporaryTables(Warehouse warehouse) {
    this.warehouse = warehouse;
  }

  /** The table that a change is to. */
  static Optional<TableName> subject(CatalogChange change) {
    return switch (change) {
      case CatalogChange.CreateTable create -> Optional.of(create.table().name());
      case CatalogChange.AlterTable alter -> Optional.of(alter.name());
      case CatalogChange.DropTable drop -> Optional.of(drop.name());
      case CatalogChange.AddPartitions add -> Optional.of(add.table());
      case CatalogChange.AlterPartitions alter -> Optional.of(alter.table());
      case CatalogChange.DropPartitions drop -> Optional.of(drop.table());
      case CatalogChange.AddConstraints add -> Optional.of(add.table());
      case CatalogChange.DropConstraint drop -> Optional.of(drop.table());
      case CatalogChange.SetColumnStatistics set -> Optional.of(set.table());
      case CatalogChange.DropColumnStatistics drop -> Optional.of(drop.table());
      default -> Optional.empty();
    };
  }

  Optional<TemporaryTable> find(TableName name) {
    return Optional.ofNullable(tables.get(name));
  }

  List<Table> in(String database) {
    return tables.values().stream()
        .map(TemporaryTable::table)
        .filter(table -> table.name().database().equalsIgnoreCase(database))
        .toList();
  }

  synchronized Location newLocation() {
    if (directory == null) {
      directory = warehouse.stage(warehouse.root());
    }
    return directory.newFile("");
  }

  synchronized boolean holds(Location location) {
    return directory != null && directory.contains(location);
  }

  /** Makes all of these changes, or none. */
  synchronized void apply(List<CatalogChange> changes) {
    Map<TableName, TemporaryTable> changed = new HashMap<>(tables);
    for (CatalogChange change : changes) {
      if (change instanceof CatalogChange.CreateTable create) {
        add(changed, TemporaryTable.of(create.table()));
        continue;
      }
      TableName name = subject(change).orElseThrow();
      TemporaryTable table = changed.remove(name);
      if (table == null) {
        throw new SkepException(ErrorCode.TABLE_NOT_FOUND, "Table not found " + name);
      }
      if (!(change instanceof CatalogChange.DropTable)) {
        add(changed, table.after(change));
      }
    }
    tables = changed;
  }

  private static void add(Map<TableName, TemporaryTable> tables, TemporaryTable table) {
    if (tables.putIfAbsent(table.table().name(), table) != null) {
      throw new SkepException(
          ErrorCode.ALREADY_EXISTS, "Temporary table " + table.table().name() + " already exists");
    }
  }

  @Override
  public synchronized void close() {
    tables = Map.of();
    if (directory != null) {
      directory.close();
    }
  }
}
