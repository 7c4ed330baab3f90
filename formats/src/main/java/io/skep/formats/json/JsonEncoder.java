package io.skep.formats.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextPrinter;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.Batch;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FormatOptions;
import java.util.Base64;
import java.util.List;

/** Writes rows as JSON objects, with each scalar spelt as it is in delimited text. */
final class JsonEncoder implements SerDe.Encoder {
  private final FormatOptions options;
  private final List<byte[]> keys;
  private final List<TextPrinter> printers;
  private final TextBuffer scalar = new TextBuffer();

  JsonEncoder(FormatOptions options) {
    this.options = options;
    keys = options.columns().stream().map(column -> key(column.name())).toList();
    printers = options.columns().stream().map(column -> printer(column.type())).toList();
  }

  @Override
  public void encode(Batch batch, int row, TextBuffer out) {
    printObject(keys, printers, batch.columns(), row, out);
  }

  private TextPrinter printer(Type type) {
    TextPrinter value =
        switch (type) {
          case ArrayType array -> array(printer(array.element()));
          case MapType map -> map(quoted(map.key()), printer(map.value()));
          case StructType struct -> struct(struct);
          case UnionType union -> union(union.alternatives().stream().map(this::printer).toList());
          default -> scalar(type);
        };
    return (vector, row, out) -> {
      if (vector.isNull(row)) {
        out.append("null");
      } else {
        value.print(vector, row, out);
      }
    };
  }

  private TextPrinter scalar(Type type) {
    TextPrinter quoted = quoted(type);
    if (!type.isNumeric() && type != Primitive.BOOLEAN) {
      return quoted;
    }
    TextPrinter bare = TextPrinter.of(type, options.zone());
    // JSON has no word for NaN or an infinity.
    return (vector, row, out) ->
        (vector instanceof DoubleVector doubles && !Double.isFinite(doubles.values()[row])
                ? quoted
                : bare)
            .print(vector, row, out);
  }

  private TextPrinter quoted(Type type) {
    TextPrinter plain =
        type == Primitive.BINARY && !JsonSerDe.hasRawBinary(options)
            ? JsonEncoder::printBase64
            : TextPrinter.of(type, options.zone());
    return (vector, row, out) -> {
      scalar.clear();
      plain.print(vector, row, scalar);
      out.append('"');
      out.append(JsonStringEncoder.getInstance().quoteAsUTF8(scalar.toString()));
      out.append('"');
    };
  }

  /** With padding, which Hive needs here though it writes none in delimited text. */
  private static void printBase64(Vector vector, int row, TextBuffer out) {
    out.append(Base64.getEncoder().encode((byte[]) requireNonNull(vector.get(row))));
  }

  private static TextPrinter array(TextPrinter element) {
    return (vector, row, out) -> {
      ArrayVector array = (ArrayVector) vector;
      out.append('[');
      for (int i = 0; i < array.length(row); i++) {
        separate(i, out);
        element.print(array.elements(), array.offset(row) + i, out);
      }
      out.append(']');
    };
  }

  private static TextPrinter map(TextPrinter key, TextPrinter value) {
    return (vector, row, out) -> {
      MapVector map = (MapVector) vector;
      out.append('{');
      for (int i = 0; i < map.length(row); i++) {
        separate(i, out);
        key.print(map.keys(), map.offset(row) + i, out);
        out.append(':');
        value.print(map.values(), map.offset(row) + i, out);
      }
      out.append('}');
    };
  }

  private TextPrinter struct(StructType type) {
    List<byte[]> names = type.fields().stream().map(field -> key(field.name())).toList();
    List<TextPrinter> fields = type.fieldTypes().stream().map(this::printer).toList();
    return (vector, row, out) ->
        printObject(names, fields, ((StructVector) vector).fields(), row, out);
  }

  private static TextPrinter union(List<TextPrinter> alternatives) {
    return (vector, row, out) -> {
      UnionVector union = (UnionVector) vector;
      int tag = union.tags()[row];
      out.append("{\"" + tag + "\":");
      alternatives.get(tag).print(union.alternatives().get(tag), row, out);
      out.append('}');
    };
  }

  private static void printObject(
      List<byte[]> names, List<TextPrinter> values, List<Vector> vectors, int row, TextBuffer out) {
    out.append('{');
    for (int i = 0; i < names.size(); i++) {
      separate(i, out);
      out.append(names.get(i));
      values.get(i).print(vectors.get(i), row, out);
    }
    out.append('}');
  }

  private static void separate(int index, TextBuffer out) {
    if (index > 0) {
      out.append(',');
    }
  }

  private static byte[] key(String name) {
    return ('"' + new String(JsonStringEncoder.getInstance().quoteAsString(name)) + "\":")
        .getBytes(UTF_8);
  }
}
