package io.skep.formats.io;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Finds bytes a word at a time. It reads up to {@link #PADDING} bytes past what it searches. */
public final class ByteSearch {
  /** How many bytes an array must have after the end of its data. */
  public static final int PADDING = 64;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7f * ONES;
  private static final long HIGH_BITS = ~LOW_BITS;

  /** Multiplying by this gathers the high bit of each byte into the top byte. */
  private static final long GATHER = 0x0002040810204081L;

  private ByteSearch() {}

  /** A word whose every byte is this one. */
  public static long repeat(byte value) {
    return (value & 0xffL) * ONES;
  }

  /**
   * One bit for each of the 64 bytes from {@code start}, set where the byte is the repeated one.
   */
  public static long matches(byte[] data, int start, long repeated) {
    long bits = 0;
    for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
      long difference = (long) WORDS.get(data, start + i) ^ repeated;
      long zeros = ~(((difference & LOW_BITS) + LOW_BITS) | difference) & HIGH_BITS;
      bits |= ((zeros * GATHER) >>> 56) << i;
    }
    return bits;
  }

  /** The position of the first LF or CR from {@code start}, of which there must be one. */
  public static int lineBreak(byte[] data, int start) {
    for (int position = start; ; position += Long.BYTES) {
      long word = (long) WORDS.get(data, position);
      long lf = word ^ ('\n' * ONES);
      long cr = word ^ ('\r' * ONES);
      // Borrows may mark bytes after the first match, but never one before it.
      long found = ((lf - ONES) | (cr - ONES)) & ~word & HIGH_BITS;
      if (found != 0) {
        return position + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
  }

  /** Whether a range holds only ASCII. It needs no padding. */
  public static boolean isAscii(byte[] data, int start, int end) {
    long seen = 0;
    int position = start;
    for (; position <= end - Long.BYTES; position += Long.BYTES) {
      seen |= (long) WORDS.get(data, position);
    }
    if (position <= data.length - Long.BYTES) {
      seen |= (long) WORDS.get(data, position) & ((1L << ((end - position) * Byte.SIZE)) - 1);
    } else {
      for (; position < end; position++) {
        seen |= data[position];
      }
    }
    return (seen & HIGH_BITS) == 0;
  }

  /** The position of the first whole occurrence in a range, or -1. It needs no padding. */
  public static int indexOf(byte[] data, int start, int end, byte[] wanted) {
    for (int i = start; i <= end - wanted.length; i++) {
      if (data[i] == wanted[0]
          && Arrays.equals(data, i, i + wanted.length, wanted, 0, wanted.length)) {
        return i;
      }
    }
    return -1;
  }
}
