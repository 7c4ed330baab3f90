package io.skep.server.write;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.CatalogChange.AddPartitions;
import io.skep.core.catalog.CatalogChange.AlterPartitions;
import io.skep.core.catalog.CatalogChange.AlterTable;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.Transactions.Operation;
import io.skep.core.catalog.Transactions.Write;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.task.Parallel;
import io.skep.core.task.TaskContext;
import io.skep.engine.write.StagedFile;
import io.skep.formats.acid.AcidFiles;
import io.skep.formats.acid.WriteDirectory;
import io.skep.formats.acid.WriteDirectory.Kind;
import io.skep.server.command.StatementContext;
import io.skep.server.transaction.Transaction;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.FileNames;
import io.skep.warehouse.layout.PartitionNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Moves one write id's files into their bases and deltas. No one else sees them there until the
 * transaction commits, so there is nothing to journal and no reader to keep out.
 */
final class AcidPublisher {
  private final StatementContext context;
  private final FileService files;
  private final Transaction transaction;
  private final long writeId;
  private final Operation operation;

  AcidPublisher(
      StatementContext context, Transaction transaction, long writeId, Operation operation) {
    this.context = context;
    this.files = context.files();
    this.transaction = transaction;
    this.writeId = writeId;
    this.operation = operation;
  }

  /** A failure rolls the transaction back, since it might otherwise commit half a statement. */
  void publish(Delivery rows, Delivery deletes, TaskContext task) {
    // The lease keeps the table from being dropped or renamed meanwhile.
    try (WriteJournal.Lease lease =
        context.warehouse().read(Set.of(rows.target().table().name()), task.cancellation())) {
      Table table = rows.target().current(context.catalog());
      Map<List<String>, Partition> existing =
          new HashMap<>(rows.existingPartitions(context.catalog()));
      existing.putAll(deletes.existingPartitions(context.catalog()));
      if (table.isPartitioned() && !existing.keySet().containsAll(deletes.files().keySet())) {
        throw rows.target().changed();
      }
      // The cleaner finds an aborted write's files through the catalog, so partitions come first.
      updateCatalog(table, rows, existing);
      move(
          table,
          rows,
          operation == Operation.OVERWRITE ? WriteDirectory.base(writeId) : delta(Kind.DELTA));
      move(table, deletes, delta(Kind.DELETE_DELTA));
      lease.check();
    } catch (RuntimeException e) {
      transaction.close();
      throw e;
    }
  }

  private void updateCatalog(Table table, Delivery rows, Map<List<String>, Partition> existing) {
    List<CatalogChange> changes = new ArrayList<>();
    Map<String, String> stale = BasicStatistics.stale(table.properties());
    if (!stale.equals(table.properties())) {
      changes.add(new AlterTable(table.name(), table.withProperties(stale)));
    }
    if (table.isPartitioned()) {
      List<Partition> added = new ArrayList<>();
      List<Partition> altered = new ArrayList<>();
      for (List<String> values : rows.files().keySet()) {
        Partition before = existing.get(values);
        Partition after = rows.target().after(values, Optional.ofNullable(before));
        after = after.withProperties(BasicStatistics.stale(after.properties()));
        if (before == null) {
          added.add(after);
        } else if (!after.equals(before)) {
          altered.add(after);
        }
      }
      if (!added.isEmpty()) {
        changes.add(new AddPartitions(table.name(), added, true));
      }
      if (!altered.isEmpty()) {
        changes.add(new AlterPartitions(table.name(), altered));
      }
    }
    context.catalog().apply(changes);
  }

  private void move(Table table, Delivery delivery, WriteDirectory range) {
    Parallel.forEach(
        List.copyOf(delivery.files().entrySet()),
        arrivals -> {
          if (range.kind() == Kind.BASE || !arrivals.getValue().isEmpty()) {
            transaction.wrote(
                new Write(
                    table.name(),
                    PartitionNames.of(table.partitionColumns(), arrivals.getKey()),
                    operation));
            Location directory =
                files
                    .resolve(delivery.target().storage(arrivals.getKey()).location())
                    .child(range.name());
            FileErrors.run("write", directory, () -> fill(directory, arrivals.getValue()));
          }
        });
  }

  private void fill(Location directory, List<StagedFile> staged) throws IOException {
    transaction.check();
    if (files.stat(directory).isPresent()) {
      throw new IOException(
          "it already exists. The table's directory holds writes that this metastore does not know");
    }
    AcidFiles.describe(files, directory, false);
    FileNames.Unique names = new FileNames.Unique(List.of());
    for (StagedFile file : staged) {
      transaction.check();
      files.move(file.location(), directory.child(names.take(file.name())));
    }
    files.sync(directory);
    files.sync(directory.parent().orElseThrow());
  }

  private WriteDirectory delta(Kind kind) {
    return new WriteDirectory(kind, writeId, writeId, 0);
  }
}
