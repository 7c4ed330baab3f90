package io.skep.metastore.service;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.hive.ConstraintStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.thrift.metastore.AlterTableRequest;
import io.skep.thrift.metastore.AlterTableResponse;
import io.skep.thrift.metastore.CreateTableRequest;
import io.skep.thrift.metastore.DropTableRequest;
import io.skep.thrift.metastore.EnvironmentContext;
import io.skep.thrift.metastore.HmsTable;
import io.skep.thrift.metastore.SQLAllTableConstraints;
import io.skep.thrift.metastore.SQLCheckConstraint;
import io.skep.thrift.metastore.SQLDefaultConstraint;
import io.skep.thrift.metastore.SQLForeignKey;
import io.skep.thrift.metastore.SQLNotNullConstraint;
import io.skep.thrift.metastore.SQLPrimaryKey;
import io.skep.thrift.metastore.SQLUniqueConstraint;
import io.skep.thrift.metastore.TableWriteCalls;
import io.skep.thrift.metastore.TruncateTableRequest;
import io.skep.thrift.metastore.TruncateTableResponse;
import io.skep.warehouse.Change;
import io.skep.warehouse.fs.Location;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hive's calls that create, alter, empty and drop tables. */
final class TableWriteHandler implements TableWriteCalls.Iface {
  private static final Logger LOG = LoggerFactory.getLogger(TableWriteHandler.class);
  private static final String EXPECTED_KEY = "expected_parameter_key";
  private static final String EXPECTED_VALUE = "expected_parameter_value";
  private static final String CASCADE = "CASCADE";

  private final Backend backend;

  TableWriteHandler(Backend backend) {
    this.backend = backend;
  }

  @Override
  public void create_table(HmsTable table) {
    create_table_req(new CreateTableRequest(table));
  }

  @Override
  public void create_table_with_environment_context(HmsTable table, EnvironmentContext context) {
    create_table(table);
  }

  @Override
  public void create_table_with_constraints(
      HmsTable table,
      List<SQLPrimaryKey> primaryKeys,
      List<SQLForeignKey> foreignKeys,
      List<SQLUniqueConstraint> unique,
      List<SQLNotNullConstraint> notNull,
      List<SQLDefaultConstraint> defaults,
      List<SQLCheckConstraint> checks) {
    create_table_req(
        new CreateTableRequest(table)
            .setPrimaryKeys(primaryKeys)
            .setForeignKeys(foreignKeys)
            .setUniqueConstraints(unique)
            .setNotNullConstraints(notNull)
            .setDefaultConstraints(defaults)
            .setCheckConstraints(checks));
  }

  @Override
  public void create_table_req(CreateTableRequest request) {
    Table given = toTable(Fields.required(request.getTable(), "The table").setCreateTime(0));
    TableName name = given.name();
    Database database =
        backend
            .catalog()
            .findDatabase(name.database())
            .orElseThrow(() -> Fields.invalid("There is no database named " + name.database()));
    boolean needsPlace =
        given.storage().location().isEmpty() && given.kind() != Table.Kind.VIRTUAL_VIEW;
    Table table =
        needsPlace ? at(given, backend.warehouse().tableLocation(database, name).text()) : given;
    Map<TableName, List<Constraint>> constraints =
        ConstraintStructs.toConstraints(
            new SQLAllTableConstraints()
                .setPrimaryKeys(request.getPrimaryKeys())
                .setForeignKeys(request.getForeignKeys())
                .setUniqueConstraints(request.getUniqueConstraints())
                .setNotNullConstraints(request.getNotNullConstraints())
                .setDefaultConstraints(request.getDefaultConstraints())
                .setCheckConstraints(request.getCheckConstraints()));
    backend.change(
        List.of(name),
        change -> {
          change.createTable(table);
          constraints
              .values()
              .forEach(own -> change.apply(new CatalogChange.AddConstraints(name, own)));
        });
  }

  @Override
  public void alter_table(String database, String name, HmsTable table) {
    alter(HiveNames.table(database, name), table, Map.of());
  }

  @Override
  public void alter_table_with_environment_context(
      String database, String name, HmsTable table, EnvironmentContext context) {
    alter(HiveNames.table(database, name), table, Backend.properties(context));
  }

  @Override
  public void alter_table_with_cascade(
      String database, String name, HmsTable table, boolean cascade) {
    alter(HiveNames.table(database, name), table, Map.of(CASCADE, String.valueOf(cascade)));
  }

  @Override
  public AlterTableResponse alter_table_req(AlterTableRequest request) {
    Map<String, String> options =
        new HashMap<>(Backend.properties(request.getEnvironmentContext()));
    Optional.ofNullable(request.getExpectedParameterKey())
        .ifPresent(key -> options.put(EXPECTED_KEY, key));
    Optional.ofNullable(request.getExpectedParameterValue())
        .ifPresent(value -> options.put(EXPECTED_VALUE, value));
    alter(
        HiveNames.table(request.getDbName(), request.getTableName()), request.getTable(), options);
    return new AlterTableResponse();
  }

  @Override
  public void drop_table(String database, String name, boolean deleteData) {
    drop_table_with_environment_context(database, name, deleteData, null);
  }

  @Override
  public void drop_table_with_environment_context(
      @Nullable String database,
      @Nullable String name,
      boolean deleteData,
      @Nullable EnvironmentContext context) {
    TableName dropped = HiveNames.table(database, name);
    backend.change(
        List.of(dropped),
        change -> {
          if (deleteData) {
            change.dropTable(backend.table(dropped), Backend.purges(context));
          } else {
            change.apply(new CatalogChange.DropTable(dropped));
          }
        });
  }

  @Override
  public void drop_table_req(DropTableRequest request) {
    drop_table_with_environment_context(
        request.getDbName(),
        request.getTableName(),
        request.isDeleteData(),
        request.getEnvContext());
  }

  @Override
  public void truncate_table(
      @Nullable String database, @Nullable String name, @Nullable List<String> partitionNames) {
    TableName emptied = HiveNames.table(database, name);
    backend.change(
        List.of(emptied),
        change -> {
          Table table = backend.table(emptied);
          if (!Change.ownsData(table) || table.isTransactional()) {
            throw Fields.invalid(
                "Cannot truncate " + emptied + " here: it is not a plain managed table");
          }
          if (!table.isPartitioned()) {
            change
                .files()
                .clear(new Location(table.storage().location()), Change.skipsTrash(table));
            change.apply(
                new CatalogChange.AlterTable(
                    emptied, table.withProperties(withoutCounts(table.properties()))));
            return;
          }
          List<Partition> partitions =
              partitionNames == null
                  ? backend.catalog().partitions(emptied, PartitionFilter.ALL)
                  : backend.catalog().partitionsByNames(emptied, partitionNames);
          partitions.forEach(
              partition ->
                  change
                      .files()
                      .clear(
                          new Location(partition.storage().location()), Change.skipsTrash(table)));
          change.apply(
              new CatalogChange.AlterPartitions(
                  emptied,
                  partitions.stream()
                      .map(
                          partition ->
                              partition.withProperties(withoutCounts(partition.properties())))
                      .toList()));
        });
  }

  @Override
  public TruncateTableResponse truncate_table_req(TruncateTableRequest request) {
    truncate_table(request.getDbName(), request.getTableName(), request.getPartNames());
    return new TruncateTableResponse();
  }

  private void alter(TableName name, @Nullable HmsTable struct, Map<String, String> options) {
    Table given = toTable(Fields.required(struct, "The table"));
    backend.change(
        List.of(name, given.name()),
        change -> {
          Table old = backend.table(name);
          if (old.isTransactional() && !given.isTransactional()) {
            throw Fields.invalid(
                "TBLPROPERTIES with 'transactional'='true' cannot be unset: " + name);
          }
          Table table =
              given.storage().location().isEmpty() ? at(given, old.storage().location()) : given;
          if (options.containsKey(EXPECTED_KEY) && table.name().equals(name)) {
            // One transaction of the database, so that not even a lost lease can lose a commit.
            backend
                .metastore()
                .database()
                .change(
                    () -> {
                      checkExpectation(backend.table(name), options);
                      backend.apply(new CatalogChange.AlterTable(name, table));
                    });
          } else {
            checkExpectation(old, options);
            change.alterTable(old, table);
          }
          List<Column> columns = table.storage().columns();
          if (Boolean.parseBoolean(options.get(CASCADE))
              && table.name().equals(name)
              && !columns.equals(old.storage().columns())) {
            change.apply(
                new CatalogChange.AlterPartitions(
                    name,
                    backend.catalog().partitions(name, PartitionFilter.ALL).stream()
                        .map(
                            partition ->
                                partition.withStorage(partition.storage().withColumns(columns)))
                        .toList()));
          }
        });
  }

  /** Iceberg recognises a lost race by these words. */
  private static void checkExpectation(Table table, Map<String, String> options) {
    String key = options.get(EXPECTED_KEY);
    String expected = options.get(EXPECTED_VALUE);
    if (key != null && expected != null && !expected.equals(table.properties().get(key))) {
      throw new SkepException(
          ErrorCode.CONCURRENT_CHANGE,
          "The table has been modified. The parameter value for key '%s' is '%s'. The expected value was '%s'"
              .formatted(key, table.properties().get(key), expected));
    }
  }

  private Table toTable(HmsTable struct) {
    Table table = backend.structs().toTable(struct);
    if (table.kind() == Table.Kind.MANAGED_TABLE
        && Table.Kind.EXTERNAL_TABLE.name().equals(struct.getTableType())) {
      LOG.warn(
          "{} lacks the property EXTERNAL=TRUE, so as in Hive it is managed: dropping it moves its data to the trash",
          table.name());
    }
    return table.withProperties(Backend.stamped(table.properties()));
  }

  private static Table at(Table table, String location) {
    return table.withStorage(table.storage().withLocation(location));
  }

  private static Map<String, String> withoutCounts(Map<String, String> properties) {
    Map<String, String> rest = new LinkedHashMap<>(properties);
    rest.keySet()
        .removeAll(
            Set.of("numRows", "numFiles", "totalSize", "rawDataSize", "COLUMN_STATS_ACCURATE"));
    return rest;
  }
}
