package io.skep.formats.sequence;

import io.skep.core.text.TextParser;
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
import io.skep.core.vector.MapVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.MapKeys;
import io.skep.formats.io.Texts;
import io.skep.formats.spi.FileKind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.ZoneOffset;
import java.util.List;

/**
 * Reads Hive's LazyBinary values. A value that is nested has its length in front where its type
 * does not give it; a whole cell has not.
 */
@SuppressWarnings("ByteBufferBackingArray") // The buffers wrap whole arrays.
final class BinaryCellReaders {
  /** Stands for the empty string, since an empty cell is NULL. It is not valid UTF-8. */
  static final byte EMPTY_STRING = (byte) 0xbf;

  private interface Reader {
    void read(ByteBuffer in, Vector out, int row);
  }

  private BinaryCellReaders() {}

  static RcFormat.CellReader forColumn(Type type) {
    Reader reader = reader(type);
    return (data, start, end, out, row) -> {
      if (start == end) {
        out.setNull(row);
      } else {
        boolean empty = type.isText() && end - start == 1 && data[start] == EMPTY_STRING;
        reader.read(ByteBuffer.wrap(data, start, empty ? 0 : end - start), out, row);
      }
      return true;
    };
  }

  private static Reader nested(Type type) {
    Reader reader = reader(type);
    if (type.isComplex()) {
      return (in, out, row) -> reader.read(Writables.take(in, in.getInt()), out, row);
    }
    if (type.isText() || type == Primitive.BINARY) {
      return (in, out, row) -> reader.read(Writables.take(in, Writables.readVarInt(in)), out, row);
    }
    return reader;
  }

  private static List<Reader> nested(List<Type> types) {
    return types.stream().map(BinaryCellReaders::nested).toList();
  }

  private static Reader reader(Type type) {
    return switch (type) {
      case Primitive primitive -> primitive(primitive);
      case CharType _, VarcharType _ -> bytes(type);
      case DecimalType decimal ->
          (in, out, row) -> {
            int scale = Writables.readVarInt(in);
            ByteBuffer digits = Writables.take(in, Writables.readVarInt(in));
            out.set(
                row,
                decimal.fit(
                    new BigDecimal(
                        new BigInteger(digits.array(), digits.position(), digits.remaining()),
                        scale)));
          };
      case ArrayType array -> repeated(nested(List.of(array.element())));
      case MapType map -> repeated(nested(List.of(map.key(), map.value())));
      case StructType struct -> struct(nested(struct.fieldTypes()));
      case UnionType union -> union(nested(union.alternatives()));
    };
  }

  private static Reader primitive(Primitive type) {
    return switch (type) {
      case BOOLEAN, TINYINT -> (in, out, row) -> ((LongVector) out).values()[row] = in.get();
      case SMALLINT -> (in, out, row) -> ((LongVector) out).values()[row] = in.getShort();
      case INT, DATE ->
          (in, out, row) -> ((LongVector) out).values()[row] = Writables.readVarInt(in);
      case BIGINT -> (in, out, row) -> ((LongVector) out).values()[row] = Writables.readVarLong(in);
      case FLOAT -> (in, out, row) -> ((DoubleVector) out).values()[row] = in.getFloat();
      case DOUBLE -> (in, out, row) -> ((DoubleVector) out).values()[row] = in.getDouble();
      case STRING, BINARY -> bytes(type);
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ -> BinaryCellReaders::timestamp;
      case VOID, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME -> throw FileKind.RC.cannotHold(type);
    };
  }

  private static Reader bytes(Type type) {
    TextParser parser = Texts.parser(type, ZoneOffset.UTC);
    return (in, out, row) -> parser.parse(in.array(), in.position(), in.limit(), out, row);
  }

  /** The top bit says that nanoseconds follow, and their sign that the high seconds do. */
  private static void timestamp(ByteBuffer in, Vector out, int row) {
    int low = in.getInt();
    int nanos = low < 0 ? Writables.readVarInt(in) : 0;
    long high = nanos < 0 ? Writables.readVarLong(in) : 0;
    ((TimeVector) out)
        .setTime(
            row,
            high << 31 | (low & Integer.MAX_VALUE),
            WritableBytes.reverseDigits(nanos < 0 ? ~nanos : nanos));
  }

  private static Reader repeated(List<Reader> children) {
    return (in, out, row) -> {
      RepeatedVector repeated = (RepeatedVector) out;
      int count = Writables.readVarInt(in);
      ByteBuffer present =
          Writables.take(in, Math.ceilDiv(Math.multiplyExact(count, children.size()), Byte.SIZE));
      int offset = repeated.allocate(row, count);
      for (int bit = 0, flags = 0; bit < count * children.size(); bit++) {
        flags = bit % Byte.SIZE == 0 ? present.get() : flags >> 1;
        int child = bit % children.size();
        readIf(
            (flags & 1) != 0,
            children.get(child),
            in,
            repeated.children().get(child),
            offset + bit / children.size());
      }
      if (out instanceof MapVector map) {
        MapKeys.keepFirst(map, row);
      }
    };
  }

  private static Reader struct(List<Reader> fields) {
    return (in, out, row) -> {
      for (int i = 0, flags = 0; i < fields.size(); i++) {
        flags = i % Byte.SIZE == 0 && in.hasRemaining() ? in.get() & 0xff : flags >> 1;
        readIf((flags & 1) != 0, fields.get(i), in, ((StructVector) out).fields().get(i), row);
      }
    };
  }

  private static Reader union(List<Reader> alternatives) {
    return (in, out, row) -> {
      UnionVector union = (UnionVector) out;
      int tag = in.get();
      union.tags()[row] = tag;
      readIf(in.hasRemaining(), alternatives.get(tag), in, union.alternatives().get(tag), row);
    };
  }

  private static void readIf(boolean present, Reader reader, ByteBuffer in, Vector out, int row) {
    if (present) {
      reader.read(in, out, row);
    } else {
      out.setNull(row);
    }
  }
}
