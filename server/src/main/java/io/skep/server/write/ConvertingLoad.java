package io.skep.server.write;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.formats.FitCheck;
import io.skep.formats.Format;
import io.skep.formats.Formats;
import io.skep.formats.ReadSpec;
import io.skep.formats.Split;
import io.skep.formats.SplitReader;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.hiveql.syntax.Insert;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.FileNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * LOAD DATA of files whose rows must be rewritten: to sort them into partitions or buckets, or to
 * change their format. As in Hive, the files themselves stay where they are.
 */
record ConvertingLoad(FileStatement.Load statement, StatementContext context, Table table) {
  /** Each partition column that the statement gives no value follows the others in the files. */
  void run(List<FileEntry> sources, Storage target, TaskContext task) {
    Set<String> given =
        statement.partition().entries().stream()
            .filter(entry -> entry.value() != null)
            .map(entry -> entry.column().name())
            .collect(Collectors.toSet());
    List<Column> columns =
        table.allColumns().stream().filter(column -> !given.contains(column.name())).toList();
    Storage storage = new Storage(columns, target.location(), format(target.format()), null);
    if (columns.size() > target.columns().size()) {
      sources.forEach(file -> requireLastColumn(file, source(storage), task));
    }
    FitCheck.check(source(storage), storage, sources, context.files(), task);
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

  /** A file that lacks its partition's values would go to the default partition as a whole. */
  private void requireLastColumn(FileEntry file, Table source, TaskContext task) {
    Storage storage = source.storage();
    Format format = Formats.of(source, storage, task.code());
    ReadSpec spec =
        new ReadSpec(
            source,
            storage,
            List.of(storage.columns().size() - 1),
            List.of(),
            context.files(),
            task);
    boolean hasRows = false;
    for (Split split : format.split(file, spec)) {
      try (SplitReader reader = format.open(split, spec)) {
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
          if (!IntStream.range(0, batch.size()).allMatch(batch.column(0)::isNull)) {
            return;
          }
          hasRows = true;
        }
      }
    }
    if (hasRows) {
      throw new SkepException(
          ErrorCode.PARTITION_CLAUSE_NEEDED,
          statement.table().position(),
          "Need to specify partition columns because the destination table is partitioned: no row of %s ends with a value for '%s'"
              .formatted(file.location(), storage.columns().getLast().name()));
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
