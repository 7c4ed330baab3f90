package io.skep.system.fuzz;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.code.UserCode;
import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.formats.FileWriter;
import io.skep.formats.FitCheck;
import io.skep.formats.Format;
import io.skep.formats.Formats;
import io.skep.formats.ReadSpec;
import io.skep.formats.Split;
import io.skep.formats.SplitReader;
import io.skep.formats.StorageFormats;
import io.skep.formats.WriteSpec;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A table of many types in one format, and the one file that it is read from. */
record SampleTable(Table table, Path file) {
  private static final FileService FILES = FileService.create(Settings.DEFAULTS);
  private static final Map<Target, SampleTable> TABLES = new EnumMap<>(Target.class);

  private static final Map<String, Object> ROW =
      Map.of(
          "int",
          7,
          "decimal(9,2)",
          new BigDecimal("-1.25"),
          "timestamp",
          LocalDateTime.of(2020, 1, 2, 3, 4, 5, 6),
          "char(3)",
          "é",
          "map<string,array<double>>",
          Map.of("k", List.of(1.5, 2.5)),
          "struct<a:date,b:binary>",
          List.of(LocalDate.of(2020, 1, 2), new byte[] {1}));
  private static final List<String> TYPES = ROW.keySet().stream().sorted().toList();

  static SampleTable of(Target target) throws IOException {
    if (!TABLES.containsKey(target)) {
      Path file = Files.createTempFile("skep-fuzz", "");
      file.toFile().deleteOnExit();
      TABLES.put(target, new SampleTable(table(target), file));
    }
    return TABLES.get(target);
  }

  private static Table table(Target target) {
    StorageFormat text = StorageFormats.TEXT;
    StorageFormat format =
        switch (target) {
          case CSV ->
              new StorageFormat(
                  "org.apache.hadoop.hive.serde2.OpenCSVSerde",
                  text.inputFormat(),
                  text.outputFormat(),
                  Map.of());
          case JSON -> StorageFormats.JSON;
          case RCFILE -> StorageFormats.RC;
          case SEQUENCEFILE -> StorageFormats.SEQUENCE;
          default -> text;
        };
    List<Column> columns =
        IntStream.range(0, TYPES.size())
            .mapToObj(
                i ->
                    new Column(
                        "c" + i,
                        target == Target.CSV ? Primitive.STRING : Type.parse(TYPES.get(i))))
            .toList();
    return new Table(
        new TableName("db", "t"),
        Table.Kind.MANAGED_TABLE,
        new Storage(columns, "", format, null),
        List.of(),
        target == Target.TEXT ? Map.of("escape.delim", "\\") : Map.of(),
        "fuzzer",
        Instant.EPOCH,
        null);
  }

  byte[] sample() throws IOException {
    List<Type> types = table.storage().columns().stream().map(Column::type).toList();
    List<Object> row =
        TYPES.stream()
            .map(type -> types.contains(Primitive.STRING) ? type : ROW.get(type))
            .toList();
    Files.delete(file);
    WriteSpec spec =
        new WriteSpec(table, table.storage(), FILES, TaskContext.detached(Settings.DEFAULTS));
    try (FileWriter writer =
        Formats.of(table, table.storage(), UserCode.NONE).create(Location.of(file), spec)) {
      writer.accept(Batch.of(types, List.of(row, Collections.nCopies(types.size(), null), row)));
      writer.finish();
    }
    return Files.readAllBytes(file);
  }

  void read(byte[] content) throws IOException {
    FileEntry entry =
        new FileEntry(
            Location.of(Files.write(file, content)), false, content.length, Instant.EPOCH);
    TaskContext task = TaskContext.detached(Settings.DEFAULTS);
    List<Integer> columns = IntStream.range(0, TYPES.size()).boxed().toList();
    ReadSpec spec = new ReadSpec(table, table.storage(), columns, List.of(), FILES, task);
    Format format = Formats.of(table, table.storage(), UserCode.NONE);
    for (Split split : format.split(entry, spec)) {
      try (SplitReader reader = format.open(split, spec)) {
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
          IntStream.range(0, batch.size()).forEach(batch::row);
        }
      }
    }
    FitCheck.check(table, table.storage(), List.of(entry), FILES, task);
  }
}
