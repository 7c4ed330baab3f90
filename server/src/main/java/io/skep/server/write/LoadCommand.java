package io.skep.server.write;

import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.Parallel;
import io.skep.core.task.TaskContext;
import io.skep.engine.write.StagedFile;
import io.skep.formats.FitCheck;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import io.skep.warehouse.layout.FileNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** LOAD DATA: copies or moves files into a table as they are, once they are seen to fit it. */
final class LoadCommand {
  private final FileStatement.Load statement;
  private final StatementContext context;
  private final FileService files;
  private final Table table;
  private final List<String> partition;
  private final Location path;

  private LoadCommand(
      FileStatement.Load statement, StatementContext context, PartitionChoice choice) {
    this.statement = statement;
    this.context = context;
    this.files = context.files();
    this.table = choice.table();
    this.partition = choice.isComplete() ? choice.values() : List.of();
    this.path = UserPaths.resolve(statement.path(), statement.local(), files);
  }

  static Command compile(FileStatement.Load statement, StatementContext context) {
    PartitionChoice choice = PartitionChoice.of(statement.table(), statement.partition(), context);
    LoadCommand command = new LoadCommand(statement, context, choice);
    LoadSource.find(command.path, context.files());
    return Commands.action(command::run);
  }

  private void run(TaskContext task) {
    List<FileEntry> sources = LoadSource.find(path, files);
    if (partition.size() < table.partitionColumns().size()) {
      new ConvertingLoad(statement, context, table).run(sources, table.storage(), task);
      return;
    }
    WriteTarget target = new WriteTarget(table, statement.overwrite(), context.catalog());
    Storage storage = target.storage(partition);
    if (statement.inputFormat() != null || !areBuckets(sources, storage)) {
      new ConvertingLoad(statement, context, table).run(sources, storage, task);
      return;
    }
    FitCheck.check(table, storage, sources, files, task);
    Location directory = files.resolve(storage.location());
    Set<Location> takenFrom = new HashSet<>();
    List<Location> copiedAway = new ArrayList<>();
    if (!statement.local()) {
      for (FileEntry source : sources) {
        requireOutside(directory, source.location());
        takenFrom.add(source.location().parent().orElseThrow());
        if (!isMovable(source, directory)) {
          copiedAway.add(source.location());
        }
      }
    }
    try (StagingAreas staging = new StagingAreas(context.warehouse())) {
      Supplier<Delivery> delivery =
          () -> Delivery.of(target, partition, stage(sources, storage, staging, task));
      FileDelivery.publish(context, table, delivery, takenFrom, copiedAway, task);
    }
  }

  private List<StagedFile> stage(
      List<FileEntry> sources, Storage storage, StagingAreas staging, TaskContext task) {
    Location directory = files.resolve(storage.location());
    StagedFile[] staged = new StagedFile[sources.size()];
    Parallel.forEach(
        IntStream.range(0, staged.length).boxed().toList(),
        index -> {
          task.cancellation().check();
          FileEntry source = sources.get(index);
          Location file =
              isMovable(source, directory)
                  ? source.location()
                  : copy(source.location(), staging.newFile(table, storage, ""));
          staged[index] =
              new StagedFile(
                  partition, file, name(source, storage), StagedFile.UNCOUNTED, source.size());
        });
    return List.of(staged);
  }

  /** A transaction's files are deleted if it aborts, so it is never given the only copy. */
  private boolean isMovable(FileEntry source, Location directory) {
    return !statement.local()
        && !table.isTransactional()
        && source.location().fileSystem().equals(directory.fileSystem())
        && FileErrors.call(
            "reach",
            directory,
            () -> files.volume(source.location()).equals(files.volume(directory)));
  }

  private Location copy(Location source, Location target) {
    FileErrors.run(
        "copy",
        source,
        () -> {
          files.copy(source, target);
          files.sync(target);
        });
    return target;
  }

  /** In a fully transactional table, a file's name is part of its rows' ids. */
  private String name(FileEntry source, Storage storage) {
    String own = source.location().name();
    if (!table.isTransactional() || table.isInsertOnly()) {
      return own;
    }
    return FileNames.numbered(
        storage.bucketing() == null ? 0 : FileNames.bucket(own).orElseThrow(), "");
  }

  /** As in Hive, files that are named like a table's buckets are trusted to be them. */
  private static boolean areBuckets(List<FileEntry> sources, Storage storage) {
    Bucketing bucketing = storage.bucketing();
    return bucketing == null
        || sources.stream()
            .map(source -> source.location().name())
            .allMatch(
                name ->
                    name.matches("\\d{6}_\\d+.*")
                        && FileNames.bucket(name).orElse(Integer.MAX_VALUE) < bucketing.count());
  }

  private void requireOutside(Location directory, Location source) {
    if (directory.contains(source)
        && (directory.equals(source)
            || Stream.of(directory.relativize(source).split("/")).noneMatch(DataFiles::isHidden))) {
      throw new SkepException(
          ErrorCode.INVALID_PATH,
          "Invalid path '"
              + statement.path()
              + "': "
              + source
              + " is already part of "
              + table.name());
    }
  }
}
