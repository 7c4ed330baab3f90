package io.skep.formats.sequence;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextPrinter;
import io.skep.core.text.WritableBytes;
import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.List;

/** Writes the values that {@link BinaryCellReaders} reads. */
final class BinaryCellWriters {
  private BinaryCellWriters() {}

  static TextPrinter forColumn(Column column, FormatOptions options) {
    TextPrinter writer = writer(column.type());
    boolean strict = options.strict();
    return (vector, row, out) -> {
      if (vector.isNull(row)) {
        return;
      }
      int start = out.length();
      writer.print(vector, row, out);
      if (out.length() == start && column.type().isText()) {
        out.append(BinaryCellReaders.EMPTY_STRING);
      } else if (out.length() == start && strict) {
        throw SkepException.strict(
            ErrorCode.INVALID_VALUE,
            "RCFile would read the empty value of column %s back as NULL. Store the table as ORC or Parquet"
                .formatted(column.name()));
      }
    };
  }

  private static TextPrinter nested(Type type) {
    TextPrinter writer = writer(type);
    if (!type.isComplex() && !type.isText() && type != Primitive.BINARY) {
      return writer;
    }
    TextBuffer value = new TextBuffer();
    return (vector, row, out) -> {
      value.clear();
      writer.print(vector, row, value);
      if (type.isComplex()) {
        WritableBytes.writeInt(value.length(), out);
      } else {
        WritableBytes.writeVarLong(value.length(), out);
      }
      out.append(value.bytes(), 0, value.length());
    };
  }

  private static List<TextPrinter> nested(List<Type> types) {
    return types.stream().map(BinaryCellWriters::nested).toList();
  }

  private static TextPrinter writer(Type type) {
    return switch (type) {
      case Primitive primitive -> primitive(primitive);
      case CharType _, VarcharType _ -> TextPrinter.of(type, ZoneOffset.UTC);
      case DecimalType decimal ->
          (vector, row, out) -> {
            byte[] digits =
                ((BigDecimal) requireNonNull(vector.get(row))).unscaledValue().toByteArray();
            WritableBytes.writeVarLong(decimal.scale(), out);
            Writables.writeSized(digits, digits.length, out);
          };
      case ArrayType array -> repeated(nested(List.of(array.element())));
      case MapType map -> repeated(nested(List.of(map.key(), map.value())));
      case StructType struct -> struct(nested(struct.fieldTypes()));
      case UnionType union -> union(nested(union.alternatives()));
    };
  }

  private static TextPrinter primitive(Primitive type) {
    return switch (type) {
      case BOOLEAN, TINYINT ->
          (in, row, out) -> WritableBytes.writeFixed(((LongVector) in).values()[row], 1, out);
      case SMALLINT ->
          (in, row, out) -> WritableBytes.writeFixed(((LongVector) in).values()[row], 2, out);
      case INT, BIGINT, DATE ->
          (in, row, out) -> WritableBytes.writeVarLong(((LongVector) in).values()[row], out);
      case FLOAT ->
          (in, row, out) ->
              WritableBytes.writeInt(
                  Float.floatToIntBits((float) ((DoubleVector) in).values()[row]), out);
      case DOUBLE ->
          (in, row, out) ->
              WritableBytes.writeFixed(
                  Double.doubleToLongBits(((DoubleVector) in).values()[row]), Long.BYTES, out);
      case STRING, BINARY -> TextPrinter.of(type, ZoneOffset.UTC);
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ -> BinaryCellWriters::timestamp;
      case VOID, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME -> throw FileKind.RC.cannotHold(type);
    };
  }

  private static void timestamp(Vector in, int row, TextBuffer out) {
    TimeVector times = (TimeVector) in;
    WritableBytes.writeTimestamp(times.seconds()[row], times.nanos()[row], out);
  }

  private static TextPrinter repeated(List<TextPrinter> children) {
    return (in, row, out) -> {
      RepeatedVector repeated = (RepeatedVector) in;
      int bits = repeated.length(row) * children.size();
      WritableBytes.writeVarLong(repeated.length(row), out);
      int flags = out.length();
      out.append(new byte[Math.ceilDiv(bits, Byte.SIZE)]);
      for (int bit = 0; bit < bits; bit++) {
        int child = bit % children.size();
        int entry = repeated.offset(row) + bit / children.size();
        writeFlagged(
            children.get(child),
            repeated.children().get(child),
            entry,
            flags + bit / Byte.SIZE,
            bit,
            out);
      }
    };
  }

  private static TextPrinter struct(List<TextPrinter> fields) {
    return (in, row, out) -> {
      for (int i = 0, flags = 0; i < fields.size(); i++) {
        if (i % Byte.SIZE == 0) {
          flags = out.length();
          out.append(0);
        }
        writeFlagged(fields.get(i), ((StructVector) in).fields().get(i), row, flags, i, out);
      }
    };
  }

  /** Writes a value unless it is NULL, and sets its bit in a byte that is already written. */
  private static void writeFlagged(
      TextPrinter writer, Vector in, int row, int flags, int bit, TextBuffer out) {
    if (!in.isNull(row)) {
      out.bytes()[flags] |= (byte) (1 << (bit % Byte.SIZE));
      writer.print(in, row, out);
    }
  }

  private static TextPrinter union(List<TextPrinter> alternatives) {
    return (in, row, out) -> {
      UnionVector union = (UnionVector) in;
      int tag = union.tags()[row];
      out.append(tag);
      if (!union.alternatives().get(tag).isNull(row)) {
        alternatives.get(tag).print(union.alternatives().get(tag), row, out);
      }
    };
  }
}
