package io.skep.server.write;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.settings.CoreSettings;
import io.skep.core.task.TaskContext;
import io.skep.core.text.Values;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import io.skep.warehouse.layout.PartitionNames;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Finds the directories below a table's that are named like its partitions. */
final class PartitionDirectories {
  private final Table table;
  private final FileService files;
  private final TaskContext task;

  PartitionDirectories(Table table, FileService files, TaskContext task) {
    this.table = table;
    this.files = files;
    this.task = task;
  }

  /** Gives each such directory with its values. */
  void forEach(BiConsumer<List<String>, Location> action) {
    descend(files.resolve(table.storage().location()), List.of(), action);
  }

  private void descend(
      Location directory, List<String> values, BiConsumer<List<String>, Location> action) {
    task.cancellation().check();
    if (values.size() == table.partitionColumns().size()) {
      action.accept(values, directory);
      return;
    }
    Column column = table.partitionColumns().get(values.size());
    for (FileEntry entry : DataFiles.children(files, directory)) {
      Optional<String> value =
          entry.directory() ? value(column, entry.location().name()) : Optional.empty();
      if (value.isEmpty()) {
        task.log()
            .accept(
                "Passed over %s, which is not a directory named %s=<%s>"
                    .formatted(entry.location(), column.name(), column.type()));
      } else {
        descend(entry.location(), Stream.concat(values.stream(), value.stream()).toList(), action);
      }
    }
  }

  /** The value as the catalog spells it: {@code month=01} is 1 in an INT column. */
  private Optional<String> value(Column column, String name) {
    ZoneId zone = task.settings().get(CoreSettings.TIME_ZONE);
    Optional<String> text = PartitionNames.parse(name).map(parts -> parts.get(column.name()));
    if (column.type().isText()
        || text.equals(Optional.of(task.settings().get(CoreSettings.DEFAULT_PARTITION_NAME)))) {
      return text;
    }
    return text.map(written -> Values.parse(column.type(), written, zone))
        .map(value -> Values.print(column.type(), value, zone));
  }
}
