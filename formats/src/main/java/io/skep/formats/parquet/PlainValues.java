package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.formats.io.BadDataException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;

/** Values in the PLAIN encoding. */
final class PlainValues extends PageValues {
  static final int INT96_LENGTH = 12;

  private static final int LENGTH_IN_FRONT = -1;

  private final Type type;
  private final int fixedLength;
  private final ByteBuffer data;
  private int bit;

  PlainValues(byte[] page, int start, int end, SchemaElement element) {
    this(page, start, end, requireNonNull(element.getType()), fixedLength(element));
  }

  private PlainValues(byte[] page, int start, int end, Type type, int fixedLength) {
    this.type = type;
    this.fixedLength = fixedLength;
    this.data = ByteBuffer.wrap(page, start, end - start).order(ByteOrder.LITTLE_ENDIAN);
    this.bytes = page;
  }

  /** A minimum or maximum, which has no length in front of it. */
  static PlainValues ofStatistic(byte[] value, SchemaElement element) {
    return new PlainValues(value, 0, value.length, requireNonNull(element.getType()), value.length);
  }

  private static int fixedLength(SchemaElement element) {
    return switch (requireNonNull(element.getType())) {
      case INT96 -> INT96_LENGTH;
      case FIXED_LEN_BYTE_ARRAY -> element.getType_length();
      default -> LENGTH_IN_FRONT;
    };
  }

  @Override
  void readLongs(long[] target, int offset, int count) {
    if (type == Type.INT64) {
      data.asLongBuffer().get(target, offset, count);
      take(count * Long.BYTES);
    } else if (type == Type.INT32) {
      int position = take(count * Integer.BYTES);
      for (int i = 0; i < count; i++) {
        target[offset + i] = data.getInt(position + i * Integer.BYTES);
      }
    } else {
      for (int i = 0; i < count; i++, bit++) {
        target[offset + i] = (data.get(data.position() + (bit >>> 3)) >>> (bit & 7)) & 1L;
      }
    }
  }

  @Override
  void readDoubles(double[] target, int offset, int count) {
    if (type == Type.DOUBLE) {
      data.asDoubleBuffer().get(target, offset, count);
      take(count * Double.BYTES);
    } else {
      int position = take(count * Float.BYTES);
      for (int i = 0; i < count; i++) {
        target[offset + i] = data.getFloat(position + i * Float.BYTES);
      }
    }
  }

  @Override
  void nextBytes() {
    length = fixedLength == LENGTH_IN_FRONT ? data.getInt() : fixedLength;
    start = take(length);
  }

  private int take(int count) {
    int position = data.position();
    if (count < 0 || count > data.remaining()) {
      throw BadDataException.corrupt("a page is shorter than its values");
    }
    data.position(position + count);
    return position;
  }
}
