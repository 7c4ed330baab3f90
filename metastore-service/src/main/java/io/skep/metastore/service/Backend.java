package io.skep.metastore.service;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.metastore.hive.CatalogStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.metastore.store.SqlCatalog;
import io.skep.metastore.store.SqlMetastore;
import io.skep.thrift.metastore.EnvironmentContext;
import io.skep.warehouse.Change;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the handlers of Hive's calls share. */
record Backend(Settings settings, SqlMetastore metastore, Warehouse warehouse) {

  SqlCatalog catalog() {
    return metastore.catalog();
  }

  CatalogStructs structs() {
    return new CatalogStructs(warehouse.files());
  }

  Table table(@Nullable String database, @Nullable String table) {
    return table(HiveNames.table(database, table));
  }

  Table table(TableName name) {
    return catalog()
        .findTable(name)
        .orElseThrow(() -> new SkepException(ErrorCode.TABLE_NOT_FOUND, name + " table not found"));
  }

  Partition partition(TableName table, @Nullable List<String> values) {
    return catalog().partitionsByValues(table, List.of(Fields.list(values))).stream()
        .findFirst()
        .orElseThrow(
            () -> new SkepException(ErrorCode.PARTITION_NOT_FOUND, "partition values=" + values));
  }

  void apply(CatalogChange change) {
    catalog().apply(List.of(change));
  }

  /** Changes files and catalog as one, while Skep's servers keep off these tables. */
  void change(List<TableName> tables, Consumer<Change> planner) {
    warehouse.change(catalog(), Set.copyOf(tables), task(), planner);
  }

  void changeDatabase(String database, Consumer<Change> planner) {
    warehouse.changeDatabase(catalog(), database, task(), planner);
  }

  /** An empty directory that a failed call leaves behind does no harm, so it needs no journal. */
  void createDirectory(String path) {
    if (!path.isEmpty()) {
      Location directory = new Location(path);
      try {
        warehouse.files().createDirectories(directory);
      } catch (IOException e) {
        throw FileErrors.cannot("create", directory, e);
      }
    }
  }

  static Map<String, String> properties(@Nullable EnvironmentContext context) {
    return context == null ? Map.of() : Fields.map(context.getProperties());
  }

  static boolean purges(@Nullable EnvironmentContext context) {
    return Boolean.parseBoolean(properties(context).get("ifPurge"));
  }

  /** Adds the time of the last change, which Hive's clients expect the metastore to set. */
  static Map<String, String> stamped(Map<String, String> properties) {
    Map<String, String> stamped = new LinkedHashMap<>(properties);
    stamped.putIfAbsent("transient_lastDdlTime", String.valueOf(Instant.now().getEpochSecond()));
    return stamped;
  }

  private TaskContext task() {
    return TaskContext.detached(settings);
  }
}
