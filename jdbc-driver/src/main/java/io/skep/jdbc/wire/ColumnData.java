package io.skep.jdbc.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

/** One column of a fetched batch, in primitive arrays. */
public abstract class ColumnData {
  private byte[] nulls = new byte[0];

  private ColumnData() {}

  void setNulls(byte[] bitmap) {
    nulls = bitmap;
  }

  /** The bitmap may end early, after its last set bit. */
  public final boolean isNull(int row) {
    int index = row >> 3;
    return index < nulls.length && (nulls[index] & (1 << (row & 7))) != 0;
  }

  abstract int size();

  abstract long byteCount();

  public abstract String text(int row);

  /** Integers, and booleans as 0 and 1. */
  public static final class Longs extends ColumnData {
    private final long[] values;

    Longs(long[] values) {
      this.values = values;
    }

    public long get(int row) {
      return values[row];
    }

    @Override
    int size() {
      return values.length;
    }

    @Override
    long byteCount() {
      return (long) Long.BYTES * values.length;
    }

    @Override
    public String text(int row) {
      return Long.toString(values[row]);
    }
  }

  /** Doubles and floats. */
  public static final class Doubles extends ColumnData {
    private final double[] values;

    Doubles(double[] values) {
      this.values = values;
    }

    public double get(int row) {
      return values[row];
    }

    @Override
    int size() {
      return values.length;
    }

    @Override
    long byteCount() {
      return (long) Double.BYTES * values.length;
    }

    @Override
    public String text(int row) {
      return Double.toString(values[row]);
    }
  }

  /** Binary values and UTF-8 text in one array, each after four bytes that held its length. */
  public static final class Bytes extends ColumnData {
    private final byte[] data;
    private final int[] offsets;

    Bytes(byte[] data, int[] offsets) {
      this.data = data;
      this.offsets = offsets;
    }

    public byte[] data() {
      return data;
    }

    public int start(int row) {
      return offsets[row] + Integer.BYTES;
    }

    public int end(int row) {
      return offsets[row + 1];
    }

    @Override
    int size() {
      return offsets.length - 1;
    }

    @Override
    long byteCount() {
      return offsets[size()];
    }

    @Override
    public String text(int row) {
      return new String(data, start(row), end(row) - start(row), UTF_8);
    }
  }
}
