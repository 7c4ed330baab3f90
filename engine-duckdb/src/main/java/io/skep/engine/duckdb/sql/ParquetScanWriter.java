package io.skep.engine.duckdb.sql;

import io.skep.core.catalog.Table;
import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.Batch;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import io.skep.engine.duckdb.call.JavaCalls;
import io.skep.engine.duckdb.chunk.DuckType;
import io.skep.engine.scan.FileSource;
import io.skep.engine.scan.ScanFile;
import io.skep.engine.sql.Literals;
import io.skep.engine.sql.SqlText;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Scan;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes a query that reads a scan's columns with DuckDB's own Parquet reader. */
record ParquetScanWriter(JavaCalls calls, Literals literals, Tables.ParquetFiles group) {
  private static final int MICROS_IN_SECOND = 1_000_000;
  private static final ScalarFunction FROM_MICROS =
      new ScalarFunction(
          "$timestamp_from_micros",
          List.of(Primitive.BIGINT),
          Primitive.TIMESTAMP,
          true,
          Map.of(),
          () -> ParquetScanWriter::fromMicros);

  String write(Scan scan) {
    String paths =
        SqlText.list(
            group.files(),
            file -> literals.string(file.entry().location().localPath().orElseThrow().toString()));
    return "SELECT "
        + SqlText.columns(
            scan.columns(),
            column -> column(scan.table(), column) + " AS " + SqlText.name(column.symbol()))
        + " FROM read_parquet(["
        + paths
        + "], "
        + partitioning(scan.table())
        + ", can_have_nan = true, utf8_validation = 'replace', explicit_cardinality = "
        + Math.max(1, group.rows())
        + ") AS f";
  }

  private String partitioning(Table table) {
    if (!group.valuesInPaths()) {
      return "hive_partitioning = false";
    }
    String types =
        SqlText.list(
            table.partitionColumns(),
            column -> "'" + column.name() + "': '" + DuckType.of(column.type()) + "'");
    return "hive_partitioning = true, hive_types = {" + types + "}";
  }

  private static String field(String plainName) {
    return "f.\"" + plainName + "\"";
  }

  private String column(Table table, Scan.ScanColumn column) {
    Type type = column.symbol().type();
    return switch (column.source()) {
      case Scan.DataColumn data -> {
        String name = group.names().get(data.index());
        yield name == null ? literals.write(type, null) : convert(field(name), type, 0);
      }
      case Scan.PartitionColumn partition when group.valuesInPaths() ->
          field(table.partitionColumns().get(partition.index()).name());
      case Scan.PartitionColumn partition ->
          perFile(type, file -> file.partitionValues().get(partition.index()));
      case Scan.VirtualColumn virtual ->
          switch (virtual) {
            case INPUT_FILE_NAME -> perFile(type, file -> file.entry().location().text());
            case ROW_POSITION ->
                "((CAST(f.file_index AS BIGINT) << "
                    + FileSource.ROW_BITS
                    + ") + f.file_row_number)";
            case BLOCK_OFFSET, ROW_ID ->
                throw new IllegalArgumentException("Only Java reads " + virtual);
          };
    };
  }

  private String perFile(Type type, Function<ScanFile, @Nullable Object> value) {
    List<String> values =
        group.files().stream().map(file -> literals.write(type, value.apply(file))).toList();
    return values.stream().allMatch(values.getFirst()::equals)
        ? values.getFirst()
        : "[" + String.join(", ", values) + "][CAST(f.file_index AS BIGINT) + 1]";
  }

  /** Turns a value as the reader gives it into the form that the rest of the query uses. */
  private String convert(String value, Type type, int depth) {
    return switch (type) {
      case Primitive.TIMESTAMP -> calls.scalar(FROM_MICROS) + "(epoch_us(" + value + "))";
      case CharType text -> "rtrim(left(" + asText(value) + ", " + text.length() + "), ' ')";
      case VarcharType text -> "left(" + asText(value) + ", " + text.length() + ")";
      case Primitive.STRING -> asText(value);
      case ArrayType array when !isPlain(type) -> each(value, array.element(), depth);
      case MapType map when !isPlain(type) ->
          "MAP(%s, %s)"
              .formatted(
                  each("map_keys(" + value + ")", map.key(), depth),
                  each("map_values(" + value + ")", map.value(), depth));
      case StructType struct -> {
        StringJoiner fields = new StringJoiner(", ", "row(", ")");
        for (int i = 0; i < struct.fields().size(); i++) {
          String field = "struct_extract_at(" + value + ", " + (i + 1) + ")";
          fields.add(convert(field, struct.fields().get(i).type(), depth));
        }
        yield "CASE WHEN "
            + value
            + " IS NOT NULL THEN "
            + DuckDbDialect.castTo(fields.toString(), type)
            + " END";
      }
      default -> DuckDbDialect.castTo(value, type);
    };
  }

  private String each(String list, Type element, int depth) {
    String name = "e" + depth;
    return "list_transform(%s, lambda %s: %s)"
        .formatted(list, name, convert(name, element, depth + 1));
  }

  private static String asText(String value) {
    return DuckDbDialect.castTo(value, Primitive.STRING);
  }

  /** Whether a cast is all the conversion that the type needs. */
  private static boolean isPlain(Type type) {
    return switch (type) {
      case ArrayType array -> isPlain(array.element());
      case MapType map -> isPlain(map.key()) && isPlain(map.value());
      case Primitive _, DecimalType _ -> type != Primitive.TIMESTAMP;
      case CharType _, VarcharType _, StructType _, UnionType _ -> false;
    };
  }

  private static void fromMicros(Batch arguments, Vector result) {
    LongVector micros = (LongVector) arguments.column(0);
    TimeVector times = (TimeVector) result;
    for (int row = 0; row < arguments.size(); row++) {
      long value = micros.values()[row];
      if (micros.isNull(row)) {
        times.setNull(row);
      } else {
        times.setTime(
            row,
            Math.floorDiv(value, MICROS_IN_SECOND),
            Math.floorMod(value, MICROS_IN_SECOND) * 1000);
      }
    }
  }
}
