package io.skep.server.write;

import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.engine.scan.ScanFile;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.hiveql.plan.Sink;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.fs.FileEntry;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Stops a statement that overwrites a plain table from its own rows from losing what another client
 * writes there between its reading and its publishing.
 */
final class RewriteGuard {
  private final Analysis analysis;
  private final StatementContext context;
  private final TaskContext task;
  private final Map<TableName, List<ScanFile>> before = new HashMap<>();

  RewriteGuard(
      Analysis analysis, Collection<Sink.Write> sinks, StatementContext context, TaskContext task) {
    this.analysis = analysis;
    this.context = context;
    this.task = task;
    for (Sink.Write sink : sinks) {
      TableName table = sink.table().name();
      if (sink.kind() == Sink.Write.Kind.OVERWRITE
          && !Branch.isTransactional(sink)
          && analysis.tables().contains(table)) {
        try (WriteJournal.Lease _ = context.warehouse().read(Set.of(table), task.cancellation())) {
          before.put(table, context.runner().filesOf(table, analysis, task));
        }
      }
    }
  }

  /** Refuses a delivery that would replace other files than the statement read. */
  void check(Delivery delivery) {
    Table table = delivery.target().table();
    List<ScanFile> read = before.get(table.name());
    if (read == null || !delivery.target().overwrite()) {
      return;
    }
    Set<String> replaced = new HashSet<>(Set.of(table.storage().location()));
    for (Partition partition : delivery.existingPartitions(context.catalog()).values()) {
      replaced.add(partition.storage().location());
    }
    List<ScanFile> now = context.runner().filesOf(table.name(), analysis, task);
    if (!within(replaced, read).equals(within(replaced, now))) {
      throw new SkepException(
          ErrorCode.CONCURRENT_CHANGE,
          "Another client wrote to %s while this statement was rewriting it. Nothing was changed; run it again"
              .formatted(table.name()));
    }
  }

  private static Set<FileEntry> within(Set<String> directories, List<ScanFile> files) {
    return files.stream()
        .filter(file -> directories.contains(file.storage().location()))
        .map(ScanFile::entry)
        .collect(Collectors.toSet());
  }
}
