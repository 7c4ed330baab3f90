package io.skep.metastore.service;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.filter.PartitionMatcher;
import io.skep.metastore.hive.CatalogStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.thrift.metastore.AddPartitionsRequest;
import io.skep.thrift.metastore.AddPartitionsResult;
import io.skep.thrift.metastore.AlterPartitionsRequest;
import io.skep.thrift.metastore.AlterPartitionsResponse;
import io.skep.thrift.metastore.AppendPartitionsRequest;
import io.skep.thrift.metastore.DropPartitionRequest;
import io.skep.thrift.metastore.DropPartitionsRequest;
import io.skep.thrift.metastore.DropPartitionsResult;
import io.skep.thrift.metastore.EnvironmentContext;
import io.skep.thrift.metastore.FieldSchema;
import io.skep.thrift.metastore.HmsPartition;
import io.skep.thrift.metastore.PartitionWriteCalls;
import io.skep.thrift.metastore.RenamePartitionRequest;
import io.skep.thrift.metastore.RenamePartitionResponse;
import io.skep.thrift.metastore.RequestPartsSpec;
import io.skep.thrift.metastore.StorageDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Hive's calls that add, alter, move and drop partitions. */
final class PartitionWriteHandler implements PartitionWriteCalls.Iface {
  private final Backend backend;

  PartitionWriteHandler(Backend backend) {
    this.backend = backend;
  }

  @Override
  public HmsPartition add_partition(HmsPartition partition) {
    return add(
            HiveNames.table(partition.getDbName(), partition.getTableName()),
            List.of(partition),
            false)
        .getFirst();
  }

  @Override
  public HmsPartition add_partition_with_environment_context(
      HmsPartition partition, EnvironmentContext context) {
    return add_partition(partition);
  }

  @Override
  public int add_partitions(List<HmsPartition> partitions) {
    if (Fields.list(partitions).isEmpty()) {
      return 0;
    }
    HmsPartition first = partitions.getFirst();
    return add(HiveNames.table(first.getDbName(), first.getTableName()), partitions, false).size();
  }

  @Override
  public AddPartitionsResult add_partitions_req(AddPartitionsRequest request) {
    List<HmsPartition> partitions =
        withColumns(request.getParts(), request.getPartitionColSchema());
    List<HmsPartition> added =
        add(
            HiveNames.table(request.getDbName(), request.getTblName()),
            partitions,
            request.isIfNotExists());
    return new AddPartitionsResult()
        .setPartitions(request.isNeedResult() ? added : null)
        .setPartitionColSchema(request.getPartitionColSchema());
  }

  @Override
  public HmsPartition append_partition(
      @Nullable String database, @Nullable String table, @Nullable List<String> values) {
    return add_partition(
        new HmsPartition().setDbName(database).setTableName(table).setValues(values));
  }

  @Override
  public HmsPartition append_partition_with_environment_context(
      String database, String table, List<String> values, EnvironmentContext context) {
    return append_partition(database, table, values);
  }

  @Override
  public HmsPartition append_partition_req(AppendPartitionsRequest request) {
    return request.isSetName()
        ? append_partition_by_name(request.getDbName(), request.getTableName(), request.getName())
        : append_partition(request.getDbName(), request.getTableName(), request.getPartVals());
  }

  @Override
  public HmsPartition append_partition_by_name(
      @Nullable String database, @Nullable String table, @Nullable String name) {
    return append_partition(
        database, table, HiveNames.partitionValues(backend.table(database, table), name));
  }

  @Override
  public HmsPartition append_partition_by_name_with_environment_context(
      String database, String table, String name, EnvironmentContext context) {
    return append_partition_by_name(database, table, name);
  }

  @Override
  public void alter_partition(
      @Nullable String database, @Nullable String table, HmsPartition partition) {
    alter_partitions(database, table, List.of(partition));
  }

  @Override
  public void alter_partition_with_environment_context(
      String database, String table, HmsPartition partition, EnvironmentContext context) {
    alter_partition(database, table, partition);
  }

  @Override
  public void alter_partitions(
      @Nullable String database, @Nullable String table, List<HmsPartition> structs) {
    TableName name = HiveNames.table(database, table);
    backend.change(
        List.of(name),
        change ->
            change.apply(
                new CatalogChange.AlterPartitions(
                    name, toPartitions(backend.table(name), Fields.list(structs)))));
  }

  @Override
  public void alter_partitions_with_environment_context(
      String database, String table, List<HmsPartition> partitions, EnvironmentContext context) {
    alter_partitions(database, table, partitions);
  }

  @Override
  public AlterPartitionsResponse alter_partitions_req(AlterPartitionsRequest request) {
    alter_partitions(
        request.getDbName(),
        request.getTableName(),
        withColumns(request.getPartitions(), request.getPartitionColSchema()));
    return new AlterPartitionsResponse();
  }

  @Override
  public void rename_partition(
      @Nullable String database,
      @Nullable String table,
      @Nullable List<String> values,
      @Nullable HmsPartition renamed) {
    HmsPartition struct = Fields.required(renamed, "The partition");
    if (Fields.list(values).isEmpty() || Objects.equals(values, struct.getValues())) {
      alter_partition(database, table, struct);
      return;
    }
    TableName name = HiveNames.table(database, table);
    backend.change(
        List.of(name),
        change -> {
          Table found = backend.table(name);
          Partition given = toPartitions(found, List.of(struct)).getFirst();
          change.renamePartition(
              found,
              backend.partition(name, values).withProperties(given.properties()),
              given.values());
        });
  }

  @Override
  public RenamePartitionResponse rename_partition_req(RenamePartitionRequest request) {
    rename_partition(
        request.getDbName(), request.getTableName(), request.getPartVals(), request.getNewPart());
    return new RenamePartitionResponse();
  }

  @Override
  public HmsPartition exchange_partition(
      Map<String, String> spec,
      String sourceDatabase,
      String sourceTable,
      String targetDatabase,
      String targetTable) {
    return exchange_partitions(spec, sourceDatabase, sourceTable, targetDatabase, targetTable)
        .getFirst();
  }

  @Override
  public List<HmsPartition> exchange_partitions(
      Map<String, String> spec,
      String sourceDatabase,
      String sourceTable,
      String targetDatabase,
      String targetTable) {
    TableName from = HiveNames.table(sourceDatabase, sourceTable);
    TableName to = HiveNames.table(targetDatabase, targetTable);
    List<List<String>> moved = new ArrayList<>();
    backend.change(
        List.of(from, to),
        change -> {
          Table source = backend.table(from);
          Table target = backend.table(to);
          if (source.isTransactional() || target.isTransactional()) {
            throw Fields.invalid("Partitions of transactional tables cannot be exchanged");
          }
          if (!shape(source).equals(shape(target))) {
            throw Fields.invalid(
                "The tables have different schemas. Their partitions cannot be exchanged.");
          }
          spec.keySet().forEach(key -> PartitionMatcher.position(key, source.partitionColumns()));
          List<String> values =
              source.partitionColumns().stream()
                  .map(column -> spec.getOrDefault(column.name(), ""))
                  .toList();
          for (Partition partition :
              backend
                  .catalog()
                  .partitions(from, PartitionReadHandler.partialSpec(source, values))) {
            change.exchangePartition(source, partition, target);
            moved.add(partition.values());
          }
        });
    if (moved.isEmpty()) {
      throw new SkepException(
          ErrorCode.PARTITION_NOT_FOUND, "No partition of " + from + " matches " + spec);
    }
    return CatalogStructs.toStructs(to, backend.catalog().partitionsByValues(to, moved));
  }

  @Override
  public boolean drop_partition(
      String database, String table, List<String> values, boolean deleteData) {
    return drop_partition_with_environment_context(database, table, values, deleteData, null);
  }

  @Override
  public boolean drop_partition_with_environment_context(
      @Nullable String database,
      @Nullable String table,
      @Nullable List<String> values,
      boolean deleteData,
      @Nullable EnvironmentContext context) {
    return !drop(
            HiveNames.table(database, table),
            List.of(Fields.list(values)),
            false,
            deleteData,
            context)
        .isEmpty();
  }

  @Override
  public boolean drop_partition_req(DropPartitionRequest request) {
    return request.getPartValsSize() == 0
        ? drop_partition_by_name_with_environment_context(
            request.getDbName(),
            request.getTblName(),
            request.getPartName(),
            request.isDeleteData(),
            request.getEnvironmentContext())
        : drop_partition_with_environment_context(
            request.getDbName(),
            request.getTblName(),
            request.getPartVals(),
            request.isDeleteData(),
            request.getEnvironmentContext());
  }

  @Override
  public boolean drop_partition_by_name(
      String database, String table, String name, boolean deleteData) {
    return drop_partition_by_name_with_environment_context(database, table, name, deleteData, null);
  }

  @Override
  public boolean drop_partition_by_name_with_environment_context(
      @Nullable String database,
      @Nullable String table,
      @Nullable String name,
      boolean deleteData,
      @Nullable EnvironmentContext context) {
    return drop_partition_with_environment_context(
        database,
        table,
        HiveNames.partitionValues(backend.table(database, table), name),
        deleteData,
        context);
  }

  @Override
  public DropPartitionsResult drop_partitions_req(DropPartitionsRequest request) {
    RequestPartsSpec parts = Fields.required(request.getParts(), "parts");
    if (!parts.isSetNames()) {
      throw Fields.invalid("Skep drops partitions by name, not by Hive's serialized expressions");
    }
    Table table = backend.table(request.getDbName(), request.getTblName());
    List<List<String>> values =
        parts.getNames().stream()
            .distinct()
            .map(name -> HiveNames.partitionValues(table, name))
            .toList();
    List<Partition> dropped =
        drop(
            table.name(),
            values,
            request.isIfExists(),
            request.isDeleteData(),
            request.getEnvironmentContext());
    return new DropPartitionsResult()
        .setPartitions(
            request.isNeedResult() ? CatalogStructs.toStructs(table.name(), dropped) : null);
  }

  private List<HmsPartition> add(TableName name, List<HmsPartition> structs, boolean ifNotExists) {
    for (HmsPartition struct : structs) {
      if (!HiveNames.table(struct.getDbName(), struct.getTableName()).equals(name)) {
        throw Fields.invalid(
            "Partition does not belong to target table " + name + ": " + struct.getValues());
      }
    }
    List<Partition> added = new ArrayList<>();
    backend.change(
        List.of(name),
        change -> {
          added.addAll(toPartitions(backend.table(name), structs));
          if (ifNotExists) {
            Set<List<String>> existing =
                backend
                    .catalog()
                    .partitionsByValues(name, added.stream().map(Partition::values).toList())
                    .stream()
                    .map(Partition::values)
                    .collect(Collectors.toSet());
            added.removeIf(partition -> existing.contains(partition.values()));
          }
          added.forEach(partition -> backend.createDirectory(partition.storage().location()));
          change.apply(new CatalogChange.AddPartitions(name, added, ifNotExists));
        });
    return CatalogStructs.toStructs(name, added);
  }

  private List<Partition> drop(
      TableName name,
      List<List<String>> values,
      boolean ifExists,
      boolean deleteData,
      @Nullable EnvironmentContext context) {
    List<Partition> dropped = new ArrayList<>();
    backend.change(
        List.of(name),
        change -> {
          dropped.addAll(backend.catalog().partitionsByValues(name, values));
          if (!ifExists && dropped.size() < values.size()) {
            throw new SkepException(
                ErrorCode.PARTITION_NOT_FOUND, "Some partitions to drop are missing from " + name);
          }
          if (deleteData) {
            change.dropPartitions(backend.table(name), dropped, Backend.purges(context));
          } else {
            change.apply(
                new CatalogChange.DropPartitions(
                    name, dropped.stream().map(Partition::values).toList()));
          }
        });
    return dropped;
  }

  private List<Partition> toPartitions(Table table, List<HmsPartition> structs) {
    return backend.structs().toPartitions(table, structs).stream()
        .map(partition -> partition.withProperties(Backend.stamped(partition.properties())))
        .toList();
  }

  /** Hive 4 may send the columns once for all partitions. */
  private static List<HmsPartition> withColumns(
      @Nullable List<HmsPartition> partitions, @Nullable List<FieldSchema> shared) {
    for (HmsPartition partition : Fields.list(partitions)) {
      StorageDescriptor storage = partition.getSd();
      if (storage != null && storage.getColsSize() == 0) {
        storage.setCols(shared);
      }
    }
    return Fields.list(partitions);
  }

  private static List<Column> shape(Table table) {
    return table.allColumns().stream()
        .map(column -> new Column(column.name(), column.type()))
        .toList();
  }
}
