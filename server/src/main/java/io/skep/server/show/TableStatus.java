package io.skep.server.show;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.task.TaskContext;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.hiveql.syntax.PartitionSpec;
import io.skep.server.command.StatementContext;
import io.skep.server.ddl.PartitionSpecs;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.layout.DataFiles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One table's part of SHOW TABLE EXTENDED. */
final class TableStatus {
  private TableStatus() {}

  static List<String> lines(
      Table table, PartitionSpec spec, StatementContext context, TaskContext task) {
    Storage storage =
        spec.isEmpty() ? table.storage() : PartitionSpecs.one(table, spec, context).storage();
    List<String> lines = new ArrayList<>();
    lines.add("tableName:" + table.name().table());
    lines.add("owner:" + table.owner());
    lines.add("location:" + (storage.location().isEmpty() ? "null" : storage.location()));
    lines.add("inputformat:" + storage.format().inputFormat());
    lines.add("outputformat:" + storage.format().outputFormat());
    lines.add("columns:" + struct("columns", table.storage().columns()));
    lines.add("partitioned:" + table.isPartitioned());
    lines.add(
        "partitionColumns:"
            + (table.isPartitioned() ? struct("partition_columns", table.partitionColumns()) : ""));
    if (table.view() == null) {
      Stream<Storage> directories =
          spec.isEmpty() && table.isPartitioned()
              ? context.catalog().partitions(table.name(), PartitionFilter.ALL).stream()
                  .map(Partition::storage)
              : Stream.of(storage);
      FileService files = context.services().files();
      List<FileEntry> entries = new ArrayList<>();
      directories.forEach(
          directory -> {
            task.cancellation().check();
            entries.addAll(DataFiles.list(files, files.resolve(directory.location())));
          });
      lines.addAll(fileLines(entries, table.created()));
    }
    return lines;
  }

  private static List<String> fileLines(List<FileEntry> entries, Instant created) {
    LongSummaryStatistics sizes = entries.stream().mapToLong(FileEntry::size).summaryStatistics();
    long updated =
        entries.stream()
            .map(FileEntry::modified)
            .max(Comparator.naturalOrder())
            .orElse(created)
            .toEpochMilli();
    return List.of(
        "totalNumberFiles:" + sizes.getCount(),
        "totalFileSize:" + sizes.getSum(),
        "maxFileSize:" + (entries.isEmpty() ? 0 : sizes.getMax()),
        "minFileSize:" + (entries.isEmpty() ? 0 : sizes.getMin()),
        "lastAccessTime:" + updated,
        "lastUpdateTime:" + updated);
  }

  /** Hive lists the columns as a Thrift struct. */
  private static String struct(String name, List<Column> columns) {
    return columns.stream()
        .map(column -> thriftType(column.type()) + " " + column.name())
        .collect(Collectors.joining(", ", "struct " + name + " { ", "}"));
  }

  private static String thriftType(Type type) {
    return switch (type) {
      case Primitive.BOOLEAN -> "bool";
      case Primitive.TINYINT -> "byte";
      case Primitive.SMALLINT -> "i16";
      case Primitive.INT -> "i32";
      case Primitive.BIGINT -> "i64";
      case ArrayType array -> "list<" + thriftType(array.element()) + ">";
      case MapType map -> "map<" + thriftType(map.key()) + "," + thriftType(map.value()) + ">";
      case StructType struct ->
          struct.fields().stream()
              .map(field -> field.name() + ":" + thriftType(field.type()))
              .collect(Collectors.joining(",", "struct<", ">"));
      default -> type.toString();
    };
  }
}
