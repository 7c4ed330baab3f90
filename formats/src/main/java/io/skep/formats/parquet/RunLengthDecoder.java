package io.skep.formats.parquet;

import io.skep.formats.io.BadDataException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Parquet's hybrid of repeated and bit-packed runs, which holds levels and dictionary ids. */
final class RunLengthDecoder {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final byte[] data;
  private final int end;
  private final int width;
  private int position;

  private int left;
  private boolean packed;
  private int repeated;
  private long bit;

  /** The array must have eight bytes after {@code end}. */
  RunLengthDecoder(byte[] data, int start, int end, int width) {
    if (width < 0 || width > Integer.SIZE) {
      throw BadDataException.corrupt("a bit width of " + width);
    }
    this.data = data;
    this.position = start;
    this.end = end;
    this.width = width;
  }

  /** How many bits hold the values up to this one. */
  static int widthOf(int max) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(max);
  }

  void read(int[] target, int offset, int count) {
    for (int done = 0; done < count; ) {
      while (left == 0) {
        startRun();
      }
      int taken = Math.min(left, count - done);
      if (packed) {
        unpack(target, offset + done, taken);
      } else {
        Arrays.fill(target, offset + done, offset + done + taken, repeated);
      }
      left -= taken;
      done += taken;
    }
  }

  private void unpack(int[] target, int offset, int count) {
    long mask = (1L << width) - 1;
    long at = bit;
    for (int i = offset; i < offset + count; i++, at += width) {
      target[i] = (int) (((long) WORDS.get(data, (int) (at >>> 3)) >>> (at & 7)) & mask);
    }
    bit = at;
  }

  private void startRun() {
    int header = 0;
    for (int shift = 0, next = 0x80; (next & 0x80) != 0; shift += 7) {
      next = nextByte();
      header |= (next & 0x7f) << shift;
    }
    packed = (header & 1) != 0;
    if (packed) {
      // Some writers cut the last run short.
      long groups = Integer.toUnsignedLong(header) >>> 1;
      int length = (int) Math.min(groups * width, end - position);
      left = (int) Math.min(Integer.MAX_VALUE, width == 0 ? groups * 8 : length * 8L / width);
      bit = position * 8L;
      position += length;
    } else {
      left = header >>> 1;
      repeated = 0;
      for (int shift = 0; shift < width; shift += 8) {
        repeated |= nextByte() << shift;
      }
    }
  }

  private int nextByte() {
    if (position >= end) {
      throw BadDataException.corrupt("a page has too few levels or dictionary ids");
    }
    return data[position++] & 0xff;
  }
}
