package io.skep.formats;

import static java.util.stream.Collectors.joining;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.code.UserCode;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.task.TaskContext;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.vector.Batch;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** A table with no catalog, whose files a test writes and reads directly. */
public record TestTable(Table table, Settings settings, List<String> log) {
  private static final FileService FILES = FileService.create(new Settings(Map.of()));

  /** A table of columns that are written as a struct's fields, such as {@code a:int,b:string}. */
  public static TestTable of(StorageFormat format, String columns) {
    return of(format, (StructType) Type.parse("struct<" + columns + ">"));
  }

  public static TestTable of(StorageFormat format, StructType columns) {
    Storage storage =
        new Storage(
            columns.fields().stream().map(field -> new Column(field.name(), field.type())).toList(),
            "",
            format,
            null);
    Table table =
        new Table(
            new TableName("db", "t"),
            Table.Kind.MANAGED_TABLE,
            storage,
            List.of(),
            Map.of(),
            "me",
            Instant.EPOCH,
            null);
    return new TestTable(
        table, new Settings(Map.of("hive.local.time.zone", "UTC")), new ArrayList<>());
  }

  public static TestTable csv(String columns) {
    return of(StorageFormats.TEXT, columns).property("field.delim", ",");
  }

  public static StorageFormat withSerDe(StorageFormat format, String serde) {
    return new StorageFormat(
        "org.apache.hadoop.hive.serde2." + serde,
        format.inputFormat(),
        format.outputFormat(),
        Map.of());
  }

  public TestTable property(String key, String value) {
    Map<String, String> properties = new HashMap<>(table.properties());
    properties.put(key, value);
    return new TestTable(table.withProperties(properties), settings, log);
  }

  public TestTable setting(String key, String value) {
    return new TestTable(table, settings.with(key, value), log);
  }

  public TestTable lax() {
    return setting("skep.strict", "false");
  }

  /** The table with the columns that CREATE TABLE would give it. */
  public TestTable defined() {
    return new TestTable(table.withStorage(Formats.define(table, FILES, task())), settings, log);
  }

  public List<Type> types() {
    return table.storage().columns().stream().map(Column::type).toList();
  }

  public Format format() {
    return Formats.of(table, table.storage(), UserCode.NONE);
  }

  public WriteSpec writeSpec() {
    return new WriteSpec(table, table.storage(), FILES, task());
  }

  public ReadSpec readSpec(List<Integer> projection, ColumnBound... bounds) {
    return new ReadSpec(table, table.storage(), projection, List.of(bounds), FILES, task());
  }

  public ReadSpec readSpec(ColumnBound... bounds) {
    return readSpec(IntStream.range(0, types().size()).boxed().toList(), bounds);
  }

  /** Writes a new file in a directory. */
  public Path write(Path directory, List<? extends List<?>> rows) {
    return write(format(), directory, rows);
  }

  public Path write(Format format, Path directory, List<? extends List<?>> rows) {
    Path file = directory.resolve(UUID.randomUUID() + format.extension(writeSpec()));
    try (FileWriter writer = format.create(Location.of(file), writeSpec())) {
      for (int start = 0; start < rows.size(); start += Batch.CAPACITY) {
        writer.accept(
            Batch.of(types(), rows.subList(start, Math.min(rows.size(), start + Batch.CAPACITY))));
      }
      writer.finish();
    }
    return file;
  }

  public List<List<Object>> read(Path file) {
    return read(format(), file, readSpec());
  }

  public static List<List<Object>> read(Format format, Path file, ReadSpec spec) {
    List<List<Object>> rows = new ArrayList<>();
    for (Split split : format.split(entry(file), spec)) {
      try (SplitReader reader = format.open(split, spec)) {
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
          IntStream.range(0, batch.size()).mapToObj(batch::row).forEach(rows::add);
        }
      }
    }
    return rows;
  }

  /** The file's rows, each shown as a list. */
  public List<String> show(Path file) {
    return read(file).stream().map(TestTable::show).toList();
  }

  /** A value as text that tells any two values of one type apart. */
  public static String show(Object value) {
    return switch (value) {
      case null -> "null";
      case byte[] bytes -> "0x" + HexFormat.of().formatHex(bytes);
      case List<?> list -> list.stream().map(TestTable::show).collect(joining(", ", "[", "]"));
      case Map<?, ?> map ->
          map.entrySet().stream()
              .map(entry -> show(entry.getKey()) + "=" + show(entry.getValue()))
              .collect(joining(", ", "{", "}"));
      case UnionType.Value union -> union.tag() + ":" + show(union.value());
      case BigDecimal decimal -> decimal.toPlainString();
      default -> value.toString();
    };
  }

  public void checkFit(Path file) {
    FitCheck.check(table, table.storage(), List.of(entry(file)), FILES, task());
  }

  public static FileEntry entry(Path file) {
    return new FileEntry(Location.of(file), false, file.toFile().length(), Instant.EPOCH);
  }

  public static List<Object> row(Object... values) {
    return Arrays.asList(values);
  }

  private TaskContext task() {
    return new TaskContext("test", settings, new Cancellation(), log::add);
  }
}
