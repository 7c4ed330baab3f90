package io.skep.server.write;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.CatalogChange.AddPartitions;
import io.skep.core.catalog.CatalogChange.DropPartitions;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.PartitionNames;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** MSCK: compares a table's partitions with its directories, and may bring the catalog in line. */
final class RepairCommand {
  private static final int BATCH = 3000;
  private static final int NAMES_IN_LOG = 100;

  private final FileStatement.CheckPartitions statement;
  private final StatementContext context;
  private final PartitionChoice choice;
  private final Table table;

  private RepairCommand(
      FileStatement.CheckPartitions statement, StatementContext context, PartitionChoice choice) {
    this.statement = statement;
    this.context = context;
    this.choice = choice;
    this.table = choice.table();
  }

  static Command compile(FileStatement.CheckPartitions statement, StatementContext context) {
    PartitionChoice choice = PartitionChoice.of(statement.table(), statement.partition(), context);
    return Commands.action(new RepairCommand(statement, context, choice)::run);
  }

  private void run(TaskContext task) {
    if (!table.isPartitioned()) {
      return;
    }
    // Under the lease no write is half done, so every directory that is seen is there to stay.
    try (WriteJournal.Lease lease =
        context.warehouse().read(Set.of(table.name()), task.cancellation())) {
      new WriteTarget(table, false, context.catalog()).current(context.catalog());
      List<Partition> known = choice.partitions();
      Map<List<String>, Location> unknown = unknownDirectories(known, task);
      List<List<String>> lost = known.stream().filter(this::isLost).map(Partition::values).toList();
      log(task, "Partitions not in metastore", unknown.keySet());
      log(task, "Partitions missing from filesystem", lost);
      if (statement.repair() && statement.drop()) {
        inBatches(lost, lease, batch -> new DropPartitions(table.name(), batch));
        log(task, "Repair: Dropped from metastore", lost);
      }
      if (statement.repair() && statement.add()) {
        inBatches(
            List.copyOf(unknown.entrySet()),
            lease,
            batch ->
                new AddPartitions(
                    table.name(),
                    batch.stream()
                        .map(found -> partition(found.getKey(), found.getValue()))
                        .toList(),
                    true));
        log(task, "Repair: Added to metastore", unknown.keySet());
      }
    }
  }

  private Map<List<String>, Location> unknownDirectories(List<Partition> known, TaskContext task) {
    Set<List<String>> values = known.stream().map(Partition::values).collect(Collectors.toSet());
    Set<Location> locations = known.stream().map(this::location).collect(Collectors.toSet());
    Predicate<List<String>> wanted = choice.matcher();
    Map<List<String>, Location> unknown = new LinkedHashMap<>();
    new PartitionDirectories(table, context.files(), task)
        .forEach(
            (found, directory) -> {
              if (wanted.test(found) && !values.contains(found) && !locations.contains(directory)) {
                Location other = unknown.put(found, directory);
                if (other != null) {
                  throw new SkepException(
                      ErrorCode.INVALID_OPERATION,
                      other
                          + " and "
                          + directory
                          + " name the same partition. Move their files into one of them");
                }
              }
            });
    return unknown;
  }

  private boolean isLost(Partition partition) {
    Location directory = location(partition);
    return FileErrors.call("reach", directory, () -> context.files().stat(directory)).isEmpty();
  }

  private Location location(Partition partition) {
    return context.files().resolve(partition.storage().location());
  }

  private Partition partition(List<String> values, Location directory) {
    return PartitionNames.newPartition(table, values)
        .withStorage(table.storage().withLocation(directory.text()));
  }

  private <T> void inBatches(
      List<T> all, WriteJournal.Lease lease, Function<List<T>, CatalogChange> change) {
    for (int from = 0; from < all.size(); from += BATCH) {
      lease.check();
      context
          .catalog()
          .apply(
              List.of(
                  change.apply(
                      List.copyOf(all.subList(from, Math.min(all.size(), from + BATCH))))));
    }
  }

  private void log(TaskContext task, String what, Collection<List<String>> partitions) {
    if (!partitions.isEmpty()) {
      String names =
          partitions.stream()
              .limit(NAMES_IN_LOG)
              .map(values -> PartitionNames.of(table.partitionColumns(), values))
              .collect(Collectors.joining(" "));
      String more =
          partitions.size() > NAMES_IN_LOG
              ? " and " + (partitions.size() - NAMES_IN_LOG) + " more"
              : "";
      task.log().accept(what + ": " + names + more);
    }
  }
}
