package io.skep.formats;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.skep.core.text.Values;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Apache ORC's example files give their published values, or else what orc-core reads. */
@Tag("ci")
class PublicOrcTest {
  static List<Path> files() throws IOException {
    return PublicFiles.list("orc");
  }

  @ParameterizedTest
  @MethodSource("files")
  void reads(Path file) throws IOException {
    Path published =
        file.resolveSibling("expected")
            .resolve(file.getFileName().toString().replaceFirst("orc$", "jsn.gz"));
    try (Reader reader =
        OrcFile.createReader(
            new org.apache.hadoop.fs.Path(file.toUri()),
            OrcFile.readerOptions(new Configuration(false)))) {
      // Hive 0.11's decimals have no precision, and orc-core would give them too few places.
      Type type =
          Type.parse(reader.getSchema().toString().replace("decimal(38,10)", "decimal(38,18)"));
      StructType columns =
          type instanceof StructType struct
              ? struct
              : new StructType(List.of(new StructType.Field("x", type)));
      List<List<Object>> rows = TestTable.of(StorageFormats.ORC, columns).read(file);

      List<List<Object>> expected =
          Files.exists(published) ? published(published, type) : integers(reader);

      boolean oldDecimals = reader.getFileVersion() == OrcFile.Version.V_0_11;
      RoundTripTest.assertSameRows(shortened(rows, oldDecimals), shortened(expected, oldDecimals));
    }
  }

  /** The published values have seven digits of a float, and six places of an old decimal. */
  private static List<List<Object>> shortened(List<List<Object>> rows, boolean oldDecimals) {
    UnaryOperator<Object> shorten =
        value ->
            switch (value) {
              case Float number -> new BigDecimal(number).round(MathContext.DECIMAL32).floatValue();
              case Double number -> new BigDecimal(number).round(new MathContext(14)).doubleValue();
              case BigDecimal decimal when oldDecimals -> decimal.setScale(6, RoundingMode.DOWN);
              case null, default -> value;
            };
    return rows.stream().map(row -> row.stream().map(shorten).toList()).toList();
  }

  private static List<List<Object>> integers(Reader reader) throws IOException {
    List<List<Object>> rows = new ArrayList<>();
    VectorizedRowBatch batch = reader.getSchema().createRowBatch(1);
    try (RecordReader records = reader.rows()) {
      while (records.nextBatch(batch)) {
        rows.add(
            Stream.of(batch.cols)
                .<Object>map(column -> ((LongColumnVector) column).vector[0])
                .toList());
      }
    }
    return rows;
  }

  private static List<List<Object>> published(Path file, Type type) throws IOException {
    List<List<Object>> rows = new ArrayList<>();
    try (JsonParser json =
        new JsonFactory().createParser(new GZIPInputStream(Files.newInputStream(file)))) {
      while (json.nextToken() != null) {
        rows.add(
            type instanceof StructType struct
                ? fields(json, struct.fieldTypes())
                : TestTable.row(value(json, type)));
      }
    }
    return rows;
  }

  private static Object value(JsonParser json, Type type) throws IOException {
    if (json.hasToken(JsonToken.VALUE_NULL)) {
      return null;
    }
    return switch (type) {
      case StructType struct -> fields(json, struct.fieldTypes());
      case ArrayType array -> elements(json, array.element());
      case MapType map -> {
        Map<Object, Object> entries = new LinkedHashMap<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
          List<Object> entry = fields(json, List.of(map.key(), map.value()));
          entries.put(entry.getFirst(), entry.getLast());
        }
        yield entries;
      }
      case UnionType union -> {
        json.nextValue();
        int tag = json.getIntValue();
        yield new UnionType.Value(
            tag, fields(json, List.of(union.alternatives().get(tag))).getFirst());
      }
      case Primitive.BINARY -> {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        elements(json, Primitive.INT).forEach(each -> bytes.write((Integer) each));
        yield bytes.toByteArray();
      }
      default -> Values.parse(type, json.getText(), ZoneOffset.UTC);
    };
  }

  private static List<Object> fields(JsonParser json, List<Type> types) throws IOException {
    List<Object> values = new ArrayList<>();
    while (json.nextValue() != JsonToken.END_OBJECT) {
      values.add(value(json, types.get(values.size())));
    }
    return values;
  }

  private static List<Object> elements(JsonParser json, Type type) throws IOException {
    List<Object> values = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      values.add(value(json, type));
    }
    return values;
  }
}
