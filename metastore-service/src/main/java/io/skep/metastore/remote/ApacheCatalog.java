package io.skep.metastore.remote;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.SkepException;
import io.skep.metastore.filter.PartitionMatcher;
import io.skep.metastore.hive.CatalogStructs;
import io.skep.metastore.hive.ConstraintStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.metastore.hive.StatisticsStructs;
import io.skep.metastore.sql.SqlDatabase;
import io.skep.thrift.metastore.CheckConstraintsRequest;
import io.skep.thrift.metastore.ClientCapabilities;
import io.skep.thrift.metastore.ClientCapability;
import io.skep.thrift.metastore.ConstraintCalls;
import io.skep.thrift.metastore.DatabaseCalls;
import io.skep.thrift.metastore.DefaultConstraintsRequest;
import io.skep.thrift.metastore.ForeignKeysRequest;
import io.skep.thrift.metastore.FunctionCalls;
import io.skep.thrift.metastore.GetTableRequest;
import io.skep.thrift.metastore.GetTableResult;
import io.skep.thrift.metastore.GetTablesRequest;
import io.skep.thrift.metastore.HmsTable;
import io.skep.thrift.metastore.MetaException;
import io.skep.thrift.metastore.NoSuchObjectException;
import io.skep.thrift.metastore.NotNullConstraintsRequest;
import io.skep.thrift.metastore.PartitionReadCalls;
import io.skep.thrift.metastore.PartitionsStatsRequest;
import io.skep.thrift.metastore.PrimaryKeysRequest;
import io.skep.thrift.metastore.SQLAllTableConstraints;
import io.skep.thrift.metastore.StatisticsCalls;
import io.skep.thrift.metastore.StorageDescriptor;
import io.skep.thrift.metastore.TableReadCalls;
import io.skep.thrift.metastore.TableStatsRequest;
import io.skep.thrift.metastore.UniqueConstraintsRequest;
import io.skep.warehouse.layout.PartitionNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.thrift.TApplicationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads Apache Hive's catalog, by calls that its versions 2.3 to 4 all serve. */
final class ApacheCatalog implements Catalog {
  private static final Logger LOG = LoggerFactory.getLogger(ApacheCatalog.class);
  private static final short ALL = -1;

  private final Failover failover;
  private final CatalogStructs structs;

  ApacheCatalog(Failover failover, CatalogStructs structs) {
    this.failover = failover;
    this.structs = structs;
  }

  @Override
  public List<String> databaseNames() {
    return sorted(
        failover.call(protocol -> new DatabaseCalls.Client(protocol).get_all_databases()));
  }

  @Override
  public Optional<Database> findDatabase(String name) {
    return find(protocol -> new DatabaseCalls.Client(protocol).get_database(name))
        .map(structs::toDatabase);
  }

  @Override
  public List<String> tableNames(String database) {
    return sorted(
        failover.call(protocol -> new TableReadCalls.Client(protocol).get_all_tables(database)));
  }

  /** Leaves out a table that Skep cannot describe, which says why when it is asked for by name. */
  @Override
  public List<Table> tables(String database) {
    List<Table> tables = new ArrayList<>();
    for (List<String> names : SqlDatabase.chunks(tableNames(database))) {
      GetTablesRequest request =
          new GetTablesRequest(database).setTblNames(names).setCapabilities(capabilities());
      for (HmsTable table :
          Fields.list(
              failover
                  .call(
                      protocol ->
                          new TableReadCalls.Client(protocol)
                              .get_table_objects_by_name_req(request))
                  .getTables())) {
        try {
          tables.add(toTable(table));
        } catch (SkepException e) {
          LOG.warn("Leaving out {}.{}: {}", database, table.getTableName(), e.getMessage());
        }
      }
    }
    tables.sort(Comparator.comparing(table -> table.name().table(), PartitionMatcher.TEXT_ORDER));
    return tables;
  }

  @Override
  public Optional<Table> findTable(TableName name) {
    GetTableRequest request =
        new GetTableRequest(name.database(), name.table()).setCapabilities(capabilities());
    return find(protocol -> new TableReadCalls.Client(protocol).get_table_req(request))
        .map(GetTableResult::getTable)
        .map(this::toTable);
  }

  @Override
  public List<List<String>> partitionValues(TableName name, PartitionFilter filter) {
    Table table = table(name, name.toString());
    return sorted(
            failover.call(
                protocol ->
                    new PartitionReadCalls.Client(protocol)
                        .get_partition_names(name.database(), name.table(), ALL)))
        .stream()
        .map(partition -> HiveNames.partitionValues(table, partition))
        .filter(PartitionMatcher.of(filter, table.partitionColumns()))
        .toList();
  }

  @Override
  public List<Partition> partitions(TableName table, PartitionFilter filter) {
    return partitionsByValues(table, partitionValues(table, filter));
  }

  @Override
  public List<Partition> partitionsByValues(TableName name, List<List<String>> values) {
    Table table = table(name, name.toString());
    List<Partition> partitions = new ArrayList<>();
    for (List<String> names :
        SqlDatabase.chunks(
            values.stream()
                .map(own -> PartitionNames.of(table.partitionColumns(), own))
                .toList())) {
      partitions.addAll(
          structs.toPartitions(
              table,
              failover.call(
                  protocol ->
                      new PartitionReadCalls.Client(protocol)
                          .get_partitions_by_names(name.database(), name.table(), names))));
    }
    return partitions;
  }

  @Override
  public long partitionCount(TableName table) {
    return partitionValues(table, PartitionFilter.ALL).size();
  }

  @Override
  public List<Constraint> constraints(TableName name) {
    String catalog = HiveNames.CATALOG;
    String database = name.database();
    String table = name.table();
    SQLAllTableConstraints all = new SQLAllTableConstraints();
    find(
        protocol -> {
          ConstraintCalls.Client client = new ConstraintCalls.Client(protocol);
          return all.setPrimaryKeys(
                  client.get_primary_keys(new PrimaryKeysRequest(database, table)).getPrimaryKeys())
              .setForeignKeys(
                  client
                      .get_foreign_keys(
                          new ForeignKeysRequest()
                              .setForeign_db_name(database)
                              .setForeign_tbl_name(table))
                      .getForeignKeys())
              // Hive 2 knows none of the rest.
              .setUniqueConstraints(
                  client
                      .get_unique_constraints(
                          new UniqueConstraintsRequest(catalog, database, table))
                      .getUniqueConstraints())
              .setNotNullConstraints(
                  client
                      .get_not_null_constraints(
                          new NotNullConstraintsRequest(catalog, database, table))
                      .getNotNullConstraints())
              .setDefaultConstraints(
                  client
                      .get_default_constraints(
                          new DefaultConstraintsRequest(catalog, database, table))
                      .getDefaultConstraints())
              .setCheckConstraints(
                  client
                      .get_check_constraints(new CheckConstraintsRequest(catalog, database, table))
                      .getCheckConstraints());
        });
    return ConstraintStructs.toConstraints(all).getOrDefault(name, List.of());
  }

  @Override
  public Map<TableName, List<Constraint>> referringKeys(TableName parent) {
    ForeignKeysRequest request =
        new ForeignKeysRequest()
            .setParent_db_name(parent.database())
            .setParent_tbl_name(parent.table());
    return find(protocol -> new ConstraintCalls.Client(protocol).get_foreign_keys(request))
        .map(
            response ->
                ConstraintStructs.toConstraints(
                    new SQLAllTableConstraints().setForeignKeys(response.getForeignKeys())))
        .orElse(Map.of());
  }

  @Override
  public List<ColumnStatistics> columnStatistics(TableName name, List<String> partitionValues) {
    Table table = table(name, name.toString());
    List<String> columns = table.storage().columns().stream().map(Column::name).toList();
    String partition = PartitionNames.of(table.partitionColumns(), partitionValues);
    return find(
            protocol -> {
              StatisticsCalls.Client client = new StatisticsCalls.Client(protocol);
              return Fields.list(
                  partition.isEmpty()
                      ? client
                          .get_table_statistics_req(
                              new TableStatsRequest(name.database(), name.table(), columns))
                          .getTableStats()
                      : Fields.map(
                              client
                                  .get_partitions_statistics_req(
                                      new PartitionsStatsRequest(
                                          name.database(),
                                          name.table(),
                                          columns,
                                          List.of(partition)))
                                  .getPartStats())
                          .get(partition));
            })
        .orElse(List.of())
        .stream()
        .map(StatisticsStructs::toStatistics)
        .toList();
  }

  @Override
  public List<StoredFunction> functions(String database) {
    return sorted(
            failover.call(
                protocol -> new FunctionCalls.Client(protocol).get_functions(database, "*")))
        .stream()
        .flatMap(name -> findFunction(database, name).stream())
        .toList();
  }

  @Override
  public Optional<StoredFunction> findFunction(String database, String name) {
    return find(protocol -> new FunctionCalls.Client(protocol).get_function(database, name))
        .map(CatalogStructs::toFunction);
  }

  @Override
  public void apply(List<CatalogChange> changes) {
    if (!changes.isEmpty()) {
      throw ApacheMetastore.readOnly();
    }
  }

  /** The columns of a table whose SerDe defines them, as Avro's does, may be known only to Hive. */
  private Table toTable(HmsTable table) {
    StorageDescriptor storage = table.getSd();
    if (storage != null
        && storage.isSetLocation()
        && (storage.getColsSize() == 0
            || Fields.list(storage.getCols()).stream()
                .anyMatch(field -> Fields.text(field.getType()).startsWith("<")))) {
      storage.setCols(
          failover.call(
              protocol ->
                  new TableReadCalls.Client(protocol)
                      .get_fields(table.getDbName(), table.getTableName())));
    }
    return structs.toTable(table);
  }

  /** Nothing where there is no such object, or this version of Hive keeps no such thing. */
  private <T> Optional<T> find(Failover.Call<T> call) {
    return failover.call(
        protocol -> {
          try {
            return Optional.of(call.run(protocol));
          } catch (NoSuchObjectException _) {
            return Optional.empty();
          } catch (MetaException e) {
            // Some versions wrap it.
            if (Fields.text(e.getMessage()).contains("NoSuchObjectException")) {
              return Optional.empty();
            }
            throw e;
          } catch (TApplicationException e) {
            if (e.getType() != TApplicationException.UNKNOWN_METHOD) {
              throw e;
            }
            return Optional.empty();
          }
        });
  }

  private static ClientCapabilities capabilities() {
    return new ClientCapabilities(List.of(ClientCapability.INSERT_ONLY_TABLES));
  }

  private static List<String> sorted(List<String> names) {
    return names.stream().sorted(PartitionMatcher.TEXT_ORDER).toList();
  }
}
