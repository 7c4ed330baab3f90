package io.skep.formats;

import io.skep.core.catalog.StorageFormat;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import java.util.Locale;
import java.util.Map;

/** The classes by which Hive's metastore names the formats, and the short names of STORED AS. */
public final class StorageFormats {
  private static final String SERDES = "org.apache.hadoop.hive.serde2.";
  private static final String IO = "org.apache.hadoop.hive.ql.io.";

  public static final String LAZY_SIMPLE_SERDE = SERDES + "lazy.LazySimpleSerDe";
  public static final String COLUMNAR_SERDE = SERDES + "columnar.ColumnarSerDe";
  public static final String BINARY_COLUMNAR_SERDE = SERDES + "columnar.LazyBinaryColumnarSerDe";

  public static final StorageFormat TEXT =
      format(
          LAZY_SIMPLE_SERDE,
          "org.apache.hadoop.mapred.TextInputFormat",
          IO + "HiveIgnoreKeyTextOutputFormat");
  public static final StorageFormat JSON =
      format(SERDES + "JsonSerDe", TEXT.inputFormat(), TEXT.outputFormat());
  public static final StorageFormat SEQUENCE =
      format(
          LAZY_SIMPLE_SERDE,
          "org.apache.hadoop.mapred.SequenceFileInputFormat",
          IO + "HiveSequenceFileOutputFormat");
  public static final StorageFormat RC =
      format(BINARY_COLUMNAR_SERDE, IO + "RCFileInputFormat", IO + "RCFileOutputFormat");
  public static final StorageFormat ORC =
      format(IO + "orc.OrcSerde", IO + "orc.OrcInputFormat", IO + "orc.OrcOutputFormat");
  public static final StorageFormat PARQUET =
      format(
          IO + "parquet.serde.ParquetHiveSerDe",
          IO + "parquet.MapredParquetInputFormat",
          IO + "parquet.MapredParquetOutputFormat");
  public static final StorageFormat AVRO =
      format(
          SERDES + "avro.AvroSerDe",
          IO + "avro.AvroContainerInputFormat",
          IO + "avro.AvroContainerOutputFormat");

  private StorageFormats() {}

  /** What {@code STORED AS name} means, in any letter case. */
  public static StorageFormat storedAs(String name, Settings settings) {
    return switch (name.toUpperCase(Locale.ROOT)) {
      case "TEXTFILE" -> TEXT;
      case "JSONFILE" -> JSON;
      case "SEQUENCEFILE" -> SEQUENCE;
      case "RCFILE" ->
          format(settings.get(FormatSettings.RCFILE_SERDE), RC.inputFormat(), RC.outputFormat());
      case "ORC", "ORCFILE" -> ORC;
      case "PARQUET", "PARQUETFILE" -> PARQUET;
      case "AVRO", "AVROFILE" -> AVRO;
      default ->
          throw new SkepException(
              ErrorCode.INVALID_STATEMENT,
              "Unrecognized file format in STORED AS clause: '"
                  + name
                  + "'. The formats are TEXTFILE, JSONFILE, SEQUENCEFILE, RCFILE, ORC, PARQUET"
                  + " and AVRO");
    };
  }

  /** The format of a table that is created with no STORED AS. */
  public static StorageFormat defaultFormat(boolean managed, Settings settings) {
    String forManaged = settings.get(FormatSettings.DEFAULT_MANAGED_FORMAT);
    boolean special = managed && !forManaged.equals("none");
    return storedAs(special ? forManaged : settings.get(FormatSettings.DEFAULT_FORMAT), settings);
  }

  public static boolean isOrc(StorageFormat format) {
    return format.inputFormat().equals(ORC.inputFormat());
  }

  /** Whether this is Parquet, by today's class name or by one from before Hive 0.13. */
  public static boolean isParquet(StorageFormat format) {
    return format.inputFormat().equals(PARQUET.inputFormat())
        || format.inputFormat().equals("parquet.hive.DeprecatedParquetInputFormat")
        || format.inputFormat().equals("parquet.hive.MapredParquetInputFormat");
  }

  private static StorageFormat format(String serde, String input, String output) {
    return new StorageFormat(serde, input, output, Map.of());
  }
}
