package io.skep.formats;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import java.util.List;

/** The settings that choose how files are read and written. */
public final class FormatSettings {
  public static final Setting<String> DEFAULT_FORMAT =
      Setting.choice(
          "hive.default.fileformat",
          "TextFile",
          List.of("textfile", "sequencefile", "rcfile", "orc", "parquet"),
          Scope.SESSION,
          "The format of a table that is created with no STORED AS.");

  public static final Setting<String> DEFAULT_MANAGED_FORMAT =
      Setting.choice(
          "hive.default.fileformat.managed",
          "none",
          List.of("none", "textfile", "sequencefile", "rcfile", "orc", "parquet"),
          Scope.SESSION,
          "Overrides hive.default.fileformat for managed tables.");

  public static final Setting<String> RCFILE_SERDE =
      text(
          "hive.default.rcfile.serde",
          StorageFormats.BINARY_COLUMNAR_SERDE,
          "The SerDe of a table that is STORED AS RCFILE.");

  public static final Setting<Long> SPLIT_SIZE =
      Setting.size(
          "skep.split.size",
          "32mb",
          Scope.SESSION,
          "About how much of a file one thread reads at a time.");

  public static final Setting<Boolean> CHECK_FORMAT =
      flag(
          "hive.fileformat.check",
          true,
          "Check that files are in their table's format when they are loaded.");

  public static final Setting<Boolean> COMPRESS_OUTPUT =
      flag("hive.exec.compress.output", false, "Compress text, SequenceFile, RCFile and Avro.");

  public static final Setting<String> OUTPUT_CODEC =
      text(
          "mapreduce.output.fileoutputformat.compress.codec",
          "",
          "The class of the Hadoop codec that compresses output. Unset, it is DefaultCodec.");

  public static final Setting<String> OLD_OUTPUT_CODEC =
      text("mapred.output.compression.codec", "", "The old name of the output codec's setting.");

  public static final Setting<String> RECORD_DELIMITER =
      text(
          "textinputformat.record.delimiter",
          "",
          "What ends a row of text. Unset, it is LF, CRLF or CR.");

  public static final Setting<Boolean> EXTENDED_BOOLEANS =
      flag(
          "hive.lazysimple.extended_boolean_literal",
          false,
          "Read T, F, 1 and 0 in delimited text as booleans.");

  public static final Setting<Boolean> ORC_BY_POSITION =
      flag(
          "orc.force.positional.evolution",
          true,
          "Match an ORC file's columns to its table's by position, not by name.");

  public static final Setting<String> ORC_COMPRESSION =
      text("orc.compress", "", "The ORC codec for tables that name none. Unset, it is ZLIB.");

  public static final Setting<String> OLD_ORC_COMPRESSION =
      text("hive.exec.orc.default.compress", "", "The old name of orc.compress.");

  public static final Setting<Boolean> PARQUET_BY_POSITION =
      flag(
          "parquet.column.index.access",
          false,
          "Match a Parquet file's columns to its table's by position, not by name.");

  public static final Setting<String> PARQUET_COMPRESSION =
      text("parquet.compression", "SNAPPY", "The Parquet codec for tables that name none.");

  public static final Setting<Boolean> PARQUET_FOREIGN_TIMESTAMPS_AS_IS =
      flag(
          "hive.parquet.timestamp.skip.conversion",
          true,
          "Do not shift INT96 timestamps from UTC to the server's zone in Parquet files that"
              + " were not written by parquet-mr, such as Impala's.");

  public static final Setting<Boolean> PARQUET_PROLEPTIC_BY_DEFAULT =
      flag(
          "hive.parquet.date.proleptic.gregorian.default",
          false,
          "Take dates as proleptic Gregorian in parquet-mr files that name no calendar.");

  public static final Setting<Boolean> PARQUET_INT64_TIMESTAMPS =
      flag(
          "hive.parquet.write.int64.timestamp",
          false,
          "Write Parquet timestamps as INT64, not as INT96.");

  public static final Setting<String> PARQUET_TIME_UNIT =
      Setting.choice(
          "hive.parquet.timestamp.time.unit",
          "micros",
          List.of("millis", "micros", "nanos"),
          Scope.SESSION,
          "What INT64 timestamps count in Parquet. Finer digits are cut.");

  public static final Setting<String> AVRO_CODEC =
      text("avro.output.codec", "deflate", "The Avro codec, when output is compressed.");

  private FormatSettings() {}

  private static Setting<Boolean> flag(String key, boolean defaultValue, String description) {
    return Setting.flag(key, defaultValue, Scope.SESSION, description);
  }

  private static Setting<String> text(String key, String defaultText, String description) {
    return Setting.text(key, defaultText, Scope.SESSION, description);
  }
}
