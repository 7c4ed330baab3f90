package io.skep.server.ddl;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.AlterTable;
import io.skep.hiveql.syntax.PartitionSpec;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.Change;
import io.skep.warehouse.layout.PartitionNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds, drops, renames and exchanges a table's partitions. */
final class PartitionChanges {
  private final Table table;
  private final StatementContext context;
  private final Change change;

  PartitionChanges(Table table, StatementContext context, Change change) {
    this.table = table;
    this.context = context;
    this.change = change;
  }

  /** Plans an action; {@code subject} is the PARTITION clause that stands before it. */
  void plan(AlterTable.PartitionAction action, PartitionSpec subject) {
    PartitionSpecs.checkPartitioned(table);
    switch (action) {
      case AlterTable.AddPartitions add -> add(add);
      case AlterTable.DropPartitions drop -> drop(drop);
      case AlterTable.RenamePartition rename -> {
        List<String> values = PartitionSpecs.values(table, rename.newSpec(), context);
        Partition partition = PartitionSpecs.one(table, subject, context);
        checkAbsent(List.of(values));
        change.renamePartition(table, partition, values);
      }
      case AlterTable.ExchangePartitions exchange -> exchange(exchange);
    }
  }

  private void add(AlterTable.AddPartitions add) {
    Map<List<String>, Partition> partitions = new LinkedHashMap<>();
    for (AlterTable.NewPartition entry : add.partitions()) {
      List<String> values = PartitionSpecs.values(table, entry.spec(), context);
      Storage storage = table.storage().withLocation(location(entry.location(), values));
      Partition partition = PartitionNames.newPartition(table, values).withStorage(storage);
      if (partitions.putIfAbsent(values, partition) != null && !add.ifNotExists()) {
        throw exists(values);
      }
    }
    List<List<String>> values = List.copyOf(partitions.keySet());
    if (add.ifNotExists()) {
      change
          .catalog()
          .partitionsByValues(table.name(), values)
          .forEach(known -> partitions.remove(known.values()));
    } else {
      checkAbsent(values);
    }
    change.addPartitions(table, List.copyOf(partitions.values()), add.ifNotExists());
  }

  private String location(@Nullable String written, List<String> values) {
    if (table.view() != null) {
      if (written != null) {
        throw Definitions.invalid("A view's partition has no LOCATION");
      }
      return "";
    }
    if (written == null) {
      return PartitionNames.defaultLocation(table, values).text();
    }
    boolean relative = !written.isBlank() && !written.startsWith("/") && !written.contains(":/");
    String location =
        Definitions.location(
            relative ? table.storage().location() + "/" + written : written, context);
    Definitions.checkDirectory(location, context.services().files());
    return location;
  }

  /** As in Hive, a clause that matches nothing is no error, with or without IF EXISTS. */
  private void drop(AlterTable.DropPartitions drop) {
    Map<List<String>, Partition> partitions = new LinkedHashMap<>();
    for (PartitionSpec spec : drop.partitions()) {
      for (PartitionSpec.Entry entry : spec.entries()) {
        if (entry.value() == null) {
          throw new SkepException(
              ErrorCode.INVALID_STATEMENT,
              entry.column().position(),
              "DROP PARTITION needs a value for " + entry.column());
        }
      }
      PartitionSpecs.matching(table, spec, context)
          .forEach(partition -> partitions.put(partition.values(), partition));
    }
    change.dropPartitions(table, List.copyOf(partitions.values()), drop.purge());
  }

  private void exchange(AlterTable.ExchangePartitions exchange) {
    Table source = context.table(exchange.source());
    if (!shape(source.storage().columns()).equals(shape(table.storage().columns()))
        || !shape(source.partitionColumns()).equals(shape(table.partitionColumns()))) {
      throw Definitions.refused(
          "Tables have different schemas: " + source.name() + " and " + table.name());
    }
    if (source.view() != null || source.isTransactional() || table.isTransactional()) {
      throw Definitions.refused(
          "Partitions of views and of transactional tables cannot be exchanged");
    }
    List<Partition> partitions = PartitionSpecs.some(source, exchange.spec(), context);
    checkAbsent(partitions.stream().map(Partition::values).toList());
    partitions.forEach(partition -> change.exchangePartition(source, partition, table));
  }

  private static List<Column> shape(List<Column> columns) {
    return columns.stream().map(column -> new Column(column.name(), column.type())).toList();
  }

  private void checkAbsent(List<List<String>> values) {
    List<Partition> known = change.catalog().partitionsByValues(table.name(), values);
    if (!known.isEmpty()) {
      throw exists(known.getFirst().values());
    }
  }

  private SkepException exists(List<String> values) {
    return new SkepException(
        ErrorCode.ALREADY_EXISTS,
        "Partition already exists: "
            + PartitionNames.of(table.partitionColumns(), values)
            + " in "
            + table.name());
  }
}
