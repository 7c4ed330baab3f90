package io.skep.formats.avro;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.io.DecimalBytes;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import org.apache.avro.Schema;
import org.apache.avro.io.Encoder;

/** Encodes one column's values by a schema, which may allow less than the column's type does. */
final class AvroWriters {
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  /** Writes one value. */
  interface Writer {
    void write(Vector in, int row, Encoder out) throws IOException;
  }

  private final String column;
  private final Consumer<String> log;
  private boolean cutFraction;

  AvroWriters(String column, Consumer<String> log) {
    this.column = column;
    this.log = log;
  }

  /** A writer of values that may be NULL. */
  Writer of(Schema schema) {
    if (schema.getType() == Schema.Type.UNION) {
      return union(schema);
    }
    Writer value = value(schema);
    return (in, row, out) -> {
      if (in.isNull(row) && schema.getType() != Schema.Type.NULL) {
        throw refusal("NULL");
      }
      value.write(in, row, out);
    };
  }

  private Writer value(Schema schema) {
    return switch (schema.getType()) {
      case NULL -> (_, _, _) -> {};
      case BOOLEAN -> (in, row, out) -> out.writeBoolean(((LongVector) in).values()[row] != 0);
      case INT, LONG ->
          AvroSchemas.ticksPerSecond(schema) > 0
              ? timestamp(AvroSchemas.ticksPerSecond(schema))
              : (in, row, out) -> out.writeLong(((LongVector) in).values()[row]);
      case FLOAT -> (in, row, out) -> out.writeFloat((float) ((DoubleVector) in).values()[row]);
      case DOUBLE -> (in, row, out) -> out.writeDouble(((DoubleVector) in).values()[row]);
      case ENUM ->
          (in, row, out) -> out.writeEnum(ordinal(schema, ((BytesVector) in).getString(row)));
      case STRING, BYTES -> AvroWriters::writeBytes;
      case FIXED -> fixed(schema.getFixedSize());
      case ARRAY -> repeated(List.of(of(schema.getElementType())));
      case MAP -> repeated(List.of(AvroWriters::writeBytes, of(schema.getValueType())));
      case RECORD -> struct(schema.getFields().stream().map(field -> of(field.schema())).toList());
      case UNION -> union(schema);
    };
  }

  private Writer timestamp(long perSecond) {
    long nanosPerTick = NANOS_PER_SECOND / perSecond;
    return (in, row, out) -> {
      TimeVector times = (TimeVector) in;
      if (times.nanos()[row] % nanosPerTick != 0 && !cutFraction) {
        cutFraction = true;
        log.accept(
            "Avro keeps column %s to 1/%d of a second, so %s and others like it are cut"
                .formatted(column, perSecond, in.get(row)));
      }
      if (Math.abs(times.seconds()[row]) >= Long.MAX_VALUE / perSecond) {
        throw refusal(String.valueOf(in.get(row)));
      }
      out.writeLong(times.seconds()[row] * perSecond + times.nanos()[row] / nanosPerTick);
    };
  }

  private int ordinal(Schema schema, String symbol) {
    if (!schema.hasEnumSymbol(symbol)) {
      throw refusal("'" + symbol + "', which is not one of " + schema.getEnumSymbols());
    }
    return schema.getEnumOrdinal(symbol);
  }

  private static void writeBytes(Vector in, int row, Encoder out) throws IOException {
    if (in instanceof BytesVector bytes) {
      out.writeBytes(bytes.data(), bytes.start(row), bytes.length(row));
    } else {
      out.writeBytes(((BigDecimal) requireNonNull(in.get(row))).unscaledValue().toByteArray());
    }
  }

  private Writer fixed(int size) {
    return (in, row, out) -> {
      if (!(in instanceof BytesVector bytes)) {
        out.writeFixed(DecimalBytes.write(in, row, size));
      } else if (bytes.length(row) == size) {
        out.writeFixed(bytes.data(), bytes.start(row), size);
      } else {
        throw refusal(bytes.length(row) + " bytes, but only " + size);
      }
    };
  }

  private static Writer repeated(List<Writer> children) {
    return (in, row, out) -> {
      RepeatedVector repeated = (RepeatedVector) in;
      out.writeArrayStart();
      out.setItemCount(repeated.length(row));
      for (int i = 0; i < repeated.length(row); i++) {
        out.startItem();
        for (int child = 0; child < children.size(); child++) {
          children.get(child).write(repeated.children().get(child), repeated.offset(row) + i, out);
        }
      }
      out.writeArrayEnd();
    };
  }

  private static Writer struct(List<Writer> fields) {
    return (in, row, out) -> {
      for (int i = 0; i < fields.size(); i++) {
        fields.get(i).write(((StructVector) in).fields().get(i), row, out);
      }
    };
  }

  private Writer union(Schema schema) {
    List<Schema> branches = AvroSchemas.branches(schema);
    List<Writer> writers = branches.stream().map(this::value).toList();
    int[] indexes = branches.stream().mapToInt(schema.getTypes()::indexOf).toArray();
    Integer nullIndex = schema.getIndexNamed("null");
    return (in, row, out) -> {
      int tag = 0;
      Vector value = in;
      if (in instanceof UnionVector union && !in.isNull(row)) {
        tag = union.tags()[row];
        value = union.alternatives().get(tag);
      }
      if (!value.isNull(row)) {
        out.writeIndex(indexes[tag]);
        writers.get(tag).write(value, row, out);
      } else if (nullIndex != null) {
        out.writeIndex(nullIndex);
      } else {
        throw refusal("NULL");
      }
    };
  }

  private SkepException refusal(String value) {
    return new SkepException(
        ErrorCode.INVALID_VALUE,
        "The Avro schema of column " + column + " does not allow " + value);
  }
}
