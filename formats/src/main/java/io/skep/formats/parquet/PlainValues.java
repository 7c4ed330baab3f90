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
  private final int end;

  /** The buffer's own position is slow to keep for each value. */
  private int position;

  private int bit;

  PlainValues(byte[] page, int start, int end, SchemaElement element) {
    this(page, start, end, requireNonNull(element.getType()), fixedLength(element));
  }

  private PlainValues(byte[] page, int start, int end, Type type, int fixedLength) {
    this.type = type;
    this.fixedLength = fixedLength;
    this.data = ByteBuffer.wrap(page, start, end - start).order(ByteOrder.LITTLE_ENDIAN);
    this.position = start;
    this.end = end;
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
      data.position(take(count * Long.BYTES)).asLongBuffer().get(target, offset, count);
    } else if (type == Type.INT32) {
      int first = take(count * Integer.BYTES);
      for (int i = 0; i < count; i++) {
        target[offset + i] = data.getInt(first + i * Integer.BYTES);
      }
    } else {
      for (int i = 0; i < count; i++, bit++) {
        target[offset + i] = (data.get(position + (bit >>> 3)) >>> (bit & 7)) & 1L;
      }
    }
  }

  @Override
  void readDoubles(double[] target, int offset, int count) {
    if (type == Type.DOUBLE) {
      data.position(take(count * Double.BYTES)).asDoubleBuffer().get(target, offset, count);
    } else {
      int first = take(count * Float.BYTES);
      for (int i = 0; i < count; i++) {
        target[offset + i] = data.getFloat(first + i * Float.BYTES);
      }
    }
  }

  @Override
  void nextBytes() {
    length = fixedLength == LENGTH_IN_FRONT ? data.getInt(take(Integer.BYTES)) : fixedLength;
    start = take(length);
  }

  private int take(int count) {
    if (count < 0 || count > end - position) {
      throw BadDataException.corrupt("a page is shorter than its values");
    }
    position += count;
    return position - count;
  }
}
