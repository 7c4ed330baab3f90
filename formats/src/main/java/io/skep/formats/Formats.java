package io.skep.formats;

import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.code.HiveLibrary;
import io.skep.core.code.UserCode;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.formats.avro.AvroFormat;
import io.skep.formats.csv.CsvSerDe;
import io.skep.formats.delimited.DelimitedSerDe;
import io.skep.formats.json.JsonSerDe;
import io.skep.formats.orc.OrcFormat;
import io.skep.formats.parquet.ParquetFormat;
import io.skep.formats.regex.RegexSerDe;
import io.skep.formats.sequence.RcFormat;
import io.skep.formats.sequence.SequenceFormat;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.UserFormats;
import io.skep.formats.text.TextFormat;
import io.skep.warehouse.fs.FileService;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds the format of a table or a partition. A format's library is loaded on first use. */
public final class Formats {
  private static final String STORAGE_HANDLER = "storage_handler";
  private static final String TABLE_TYPE = "table_type";
  private static final String SPARK_PROVIDER = "spark.sql.sources.provider";

  /** Table formats whose directories hold files that are no longer part of the table. */
  private static final Set<String> LOGGED_TABLES = Set.of("iceberg", "delta", "hudi", "paimon");

  private Formats() {}

  /** The format of this storage: the table's own, or one of its partitions'. */
  public static Format of(Table table, Storage storage, UserCode code) {
    return new CheckedFormat(find(table, storage, code));
  }

  /** The ORC files of a transactional table's deltas and bases, as {@link AcidEvents} says. */
  public static Format acidEvents() {
    return new CheckedFormat(new OrcFormat(true));
  }

  /**
   * Checks the storage that a statement gives a table, and returns it with the columns that the
   * table really has: OpenCSVSerde makes them all strings, and an Avro schema replaces them.
   */
  public static Storage define(Table table, FileService files, TaskContext task) {
    Storage storage = table.storage();
    return storage.withColumns(
        find(table, storage, task.code()).define(new WriteSpec(table, storage, files, task)));
  }

  /** The SerDe of a table whose records are lines. */
  public static SerDe serde(Table table, UserCode code) {
    return serde(table, table.storage().format(), code);
  }

  static FileFormat find(Table table, Storage storage, UserCode code) {
    refuseHandlers(table);
    StorageFormat format = storage.format();
    String input = format.inputFormat();
    if (input.equals(StorageFormats.TEXT.inputFormat())) {
      return new TextFormat(serde(table, format, code));
    }
    if (StorageFormats.isOrc(format)) {
      return new OrcFormat(false);
    }
    if (StorageFormats.isParquet(format)) {
      return new ParquetFormat();
    }
    if (input.equals(StorageFormats.SEQUENCE.inputFormat())) {
      return new SequenceFormat(serde(table, format, code));
    }
    if (input.equals(StorageFormats.AVRO.inputFormat())) {
      return new AvroFormat();
    }
    if (input.equals(StorageFormats.RC.inputFormat())) {
      return switch (format.serde()) {
        case StorageFormats.COLUMNAR_SERDE -> RcFormat.TEXT;
        case StorageFormats.BINARY_COLUMNAR_SERDE -> RcFormat.BINARY;
        default -> throw unknown(table, "the SerDe " + format.serde() + " with RCFile");
      };
    }
    UserFormats users = usersOf(input, "input format", table, code);
    return users.inputFormat(serde(table, format, code));
  }

  private static SerDe serde(Table table, StorageFormat format, UserCode code) {
    return switch (format.serde()) {
      case StorageFormats.LAZY_SIMPLE_SERDE,
          "org.apache.hadoop.hive.serde2.MetadataTypedColumnsetSerDe" ->
          DelimitedSerDe.LAZY_SIMPLE;
      case "org.apache.hadoop.hive.serde2.MultiDelimitSerDe",
          "org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe" ->
          DelimitedSerDe.MULTI_DELIMIT;
      case "org.apache.hadoop.hive.serde2.OpenCSVSerde" -> new CsvSerDe();
      case "org.apache.hadoop.hive.serde2.JsonSerDe", "org.apache.hive.hcatalog.data.JsonSerDe" ->
          new JsonSerDe();
      case "org.apache.hadoop.hive.serde2.RegexSerDe",
          "org.apache.hadoop.hive.contrib.serde2.RegexSerDe" ->
          new RegexSerDe();
      default -> usersOf(format.serde(), "SerDe", table, code).serde();
    };
  }

  private static UserFormats usersOf(String className, String role, Table table, UserCode code) {
    if (!code.has(className)) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED,
          "Table %s uses the %s %s, which Skep does not support unless ADD JAR gives it the class"
              .formatted(table.name(), role, className));
    }
    return HiveLibrary.service(UserFormats.class);
  }

  private static void refuseHandlers(Table table) {
    String handler = table.properties().get(STORAGE_HANDLER);
    if (handler != null) {
      throw unknown(table, "the storage handler " + handler);
    }
    for (String key : List.of(TABLE_TYPE, SPARK_PROVIDER)) {
      String kind = table.properties().getOrDefault(key, "");
      if (LOGGED_TABLES.contains(kind.toLowerCase(Locale.ROOT))) {
        throw unknown(table, "the table format " + kind);
      }
    }
  }

  private static SkepException unknown(Table table, String what) {
    return new SkepException(
        ErrorCode.NOT_SUPPORTED,
        "Table " + table.name() + " uses " + what + ", which Skep does not support");
  }
}
