package io.skep.server.write;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.task.TaskContext;
import io.skep.formats.FitCheck;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.hiveql.syntax.Insert;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.FileNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * LOAD DATA of files whose rows must be rewritten, to sort them into buckets or to change their
 * format. As in Hive, the files themselves stay where they are.
 */
record ConvertingLoad(FileStatement.Load statement, StatementContext context, Table table) {
  void run(List<FileEntry> sources, Storage target, TaskContext task) {
    FileService files = context.files();
    Storage storage =
        new Storage(target.columns(), target.location(), format(target.format()), null);
    FitCheck.check(source(storage), storage, sources, files, task);
    try (StagingAreas staging = new StagingAreas(context.warehouse())) {
      Location location =
          sources.size() == 1
              ? sources.getFirst().location()
              : gather(sources, staging.newFile(table, target, ""));
      Insert.IntoTable into =
          new Insert.IntoTable(
              statement.position(),
              statement.table(),
              statement.overwrite(),
              statement.partition(),
              false,
              List.of());
      Analysis analysis =
          context.analyzer().load(source(storage.withLocation(location.text())), into);
      new InsertCommand(analysis, context, Set.of()).run(task, _ -> {});
    }
  }

  private Location gather(List<FileEntry> sources, Location directory) {
    FileNames.Unique names = new FileNames.Unique(List.of());
    for (FileEntry source : sources) {
      Location file = source.location();
      FileErrors.run(
          "copy", file, () -> context.files().copy(file, directory.child(names.take(file.name()))));
    }
    return directory;
  }

  private StorageFormat format(StorageFormat own) {
    String input = statement.inputFormat();
    return input == null
        ? own
        : new StorageFormat(
            requireNonNullElse(statement.serde(), own.serde()),
            input,
            own.outputFormat(),
            own.serdeProperties());
  }

  /** The files as a plain table with no partitions. */
  private Table source(Storage storage) {
    Map<String, String> properties = new HashMap<>(table.properties());
    properties.remove("transactional");
    return table.withStorage(storage).withPartitionColumns(List.of()).withProperties(properties);
  }
}
