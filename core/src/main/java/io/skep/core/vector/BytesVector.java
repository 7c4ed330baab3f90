package io.skep.core.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import java.util.Arrays;

/** Binary values, and text as UTF-8. Each row is a slice of one shared array. */
public final class BytesVector extends Vector {
  private static final byte[] EMPTY = {};

  private byte[] data = EMPTY;
  private int used;
  private int[] starts;
  private int[] lengths;

  BytesVector(Type type, int capacity) {
    super(type, capacity);
    starts = new int[capacity];
    lengths = new int[capacity];
  }

  /** The shared array. Adding a value may replace it. */
  public byte[] data() {
    return data;
  }

  public int start(int row) {
    return starts[row];
  }

  public int length(int row) {
    return lengths[row];
  }

  /** How many bytes of the shared array are taken. */
  public int usedBytes() {
    return used;
  }

  public String getString(int row) {
    return new String(data, starts[row], lengths[row], UTF_8);
  }

  public void setString(int row, String value) {
    byte[] bytes = value.getBytes(UTF_8);
    setBytes(row, bytes, 0, bytes.length);
  }

  public void setBytes(int row, byte[] source, int start, int length) {
    int offset = allocate(row, length);
    System.arraycopy(source, start, data, offset, length);
  }

  /** Gives the row {@code length} fresh bytes, and returns where in {@link #data} to write them. */
  public int allocate(int row, int length) {
    int start = used;
    if (length > data.length - start) {
      long needed = (long) start + length;
      if (needed > Integer.MAX_VALUE - 8) {
        throw new SkepException(
            ErrorCode.OUT_OF_RESOURCES, "One batch of a column holds more than 2 GB of text");
      }
      data = Arrays.copyOf(data, Math.clamp(2L * data.length, (int) needed, Integer.MAX_VALUE - 8));
    }
    used += length;
    setSlice(row, start, length);
    return start;
  }

  /** Points the row at bytes that are already in {@link #data}. */
  public void setSlice(int row, int start, int length) {
    starts[row] = start;
    checkLength(length);
    lengths[row] = length;
  }

  @Override
  public void reset() {
    super.reset();
    used = 0;
  }

  @Override
  Object getValue(int row) {
    return type() == Primitive.BINARY
        ? Arrays.copyOfRange(data, starts[row], starts[row] + lengths[row])
        : getString(row);
  }

  @Override
  void setValue(int row, Object value) {
    if (value instanceof byte[] bytes) {
      setBytes(row, bytes, 0, bytes.length);
    } else {
      setString(row, (String) value);
    }
  }

  @Override
  void copyValue(int row, Vector source, int sourceRow) {
    BytesVector from = (BytesVector) source;
    setBytes(row, from.data, from.starts[sourceRow], from.lengths[sourceRow]);
  }

  @Override
  void moveValue(int row, int from) {
    setSlice(row, starts[from], lengths[from]);
  }

  @Override
  void grow(int capacity) {
    starts = Arrays.copyOf(starts, capacity);
    lengths = Arrays.copyOf(lengths, capacity);
  }
}
