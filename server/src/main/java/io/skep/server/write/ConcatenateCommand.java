package io.skep.server.write;

import io.skep.core.catalog.CatalogChange.AlterPartitions;
import io.skep.core.catalog.CatalogChange.AlterTable;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.engine.write.FileMerger;
import io.skep.engine.write.StagedFile;
import io.skep.engine.write.WriteSettings;
import io.skep.formats.StorageFormats;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.server.transaction.TransactionCommands;
import io.skep.warehouse.Change;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** ALTER TABLE … CONCATENATE: rewrites small files as few large ones, one partition at a time. */
final class ConcatenateCommand {
  private final StatementContext context;
  private final Table table;
  private final TaskContext task;

  private ConcatenateCommand(StatementContext context, Table table, TaskContext task) {
    this.context = context;
    this.table = table;
    this.task = task;
  }

  static Command compile(FileStatement.Concatenate statement, StatementContext context) {
    PartitionChoice choice = PartitionChoice.of(statement.table(), statement.partition(), context);
    Table table = choice.table();
    if (table.isTransactional()) {
      return TransactionCommands.compact(choice, true, true, context);
    }
    if (!Change.ownsData(table)) {
      throw new SkepException(
          ErrorCode.NOT_MANAGED,
          statement.table().position(),
          "Concatenate/Merge can only be performed on managed tables");
    }
    return Commands.action(
        task -> {
          Map<List<String>, Storage> directories = choice.directories();
          directories.values().forEach(ConcatenateCommand::requireTypedFiles);
          directories.forEach(new ConcatenateCommand(context, table, task)::merge);
        });
  }

  /** Rewriting text would lose whatever does not parse as the table's columns. */
  private static void requireTypedFiles(Storage storage) {
    String input = storage.format().inputFormat();
    if (input.equals(StorageFormats.TEXT.inputFormat())
        || input.equals(StorageFormats.SEQUENCE.inputFormat())) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION,
          "Only ORC, Parquet, Avro and RCFile can be concatenated. Rewrite other tables with INSERT OVERWRITE");
    }
  }

  private void merge(List<String> values, Storage storage) {
    Location directory = context.files().resolve(storage.location());
    FileMerger merger = new FileMerger(table, storage, context.files(), task);
    long small = task.settings().get(WriteSettings.FILE_SIZE) / 2;
    try (StagingAreas staging = new StagingAreas(context.warehouse())) {
      List<List<FileEntry>> groups;
      List<StagedFile> merged;
      try (WriteJournal.Lease lease =
          context.warehouse().read(Set.of(table.name()), task.cancellation())) {
        List<FileEntry> candidates =
            DataFiles.children(context.files(), directory).stream()
                .filter(file -> !file.directory() && file.size() < small)
                .toList();
        groups = merger.groups(candidates).stream().filter(group -> group.size() > 1).toList();
        merged = merger.merge(values, groups, _ -> staging.newFile(table, storage, ""));
        lease.check();
      }
      if (!merged.isEmpty()) {
        Set<FileEntry> sources = groups.stream().flatMap(List::stream).collect(Collectors.toSet());
        context.change(
            Set.of(table.name()), task, change -> swap(change, values, directory, sources, merged));
      }
    }
  }

  /** Only the files that were read are replaced, so rows that were added meanwhile stay. */
  private void swap(
      Change change,
      List<String> values,
      Location directory,
      Set<FileEntry> sources,
      List<StagedFile> merged) {
    WriteTarget target = new WriteTarget(table, false, change.catalog());
    Table current = target.current(change.catalog());
    Set<FileEntry> kept = new HashSet<>(DataFiles.list(context.files(), directory));
    if (!kept.containsAll(sources)) {
      throw target.changed();
    }
    kept.removeAll(sources);
    sources.forEach(file -> change.files().remove(file.location(), Change.skipsTrash(table)));
    merged.forEach(file -> change.files().add(file.location(), directory, file.name()));
    int count = kept.size() + merged.size();
    long size =
        kept.stream().mapToLong(FileEntry::size).sum()
            + merged.stream().mapToLong(StagedFile::size).sum();
    if (table.isPartitioned()) {
      change.apply(
          new AlterPartitions(
              table.name(),
              change.catalog().partitionsByValues(table.name(), List.of(values)).stream()
                  .map(
                      partition ->
                          partition.withProperties(
                              BasicStatistics.withFiles(partition.properties(), count, size)))
                  .toList()));
    } else {
      change.apply(
          new AlterTable(
              table.name(),
              current.withProperties(
                  BasicStatistics.withFiles(current.properties(), count, size))));
    }
  }
}
