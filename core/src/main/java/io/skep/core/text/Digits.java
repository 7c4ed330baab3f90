package io.skep.core.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.stream.LongStream;

/** Runs of decimal digits. */
final class Digits {
  /** The most digits that always fit in a {@code long}. */
  static final int MAX_IN_LONG = 18;

  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> power * 10).limit(MAX_IN_LONG + 1).toArray();

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** The character 0 in each byte. */
  static final long ZEROS = 0x3030303030303030L;

  private Digits() {}

  /**
   * The value of one to eight digits, read as one word and so with no branch for each. It is
   * negative for any other text, and too near the end of the array.
   */
  static long ofWord(byte[] bytes, int start, int end) {
    int count = end - start;
    if (count < 1 || count > Long.BYTES || start > bytes.length - Long.BYTES) {
      return -1;
    }
    long digits = ((long) WORDS.get(bytes, start) ^ ZEROS) << (Long.SIZE - count * Byte.SIZE);
    if ((((digits + 0x7676767676767676L) | digits) & 0x8080808080808080L) != 0) {
      return -1;
    }
    // Neighbours are joined into pairs, then fours, then all eight.
    long pairs = (digits * 10 + (digits >>> 8)) & 0x00ff00ff00ff00ffL;
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000ffff0000ffffL;
    return (fours * 10_000 + (fours >>> 32)) & 0xffffffffL;
  }

  /**
   * The eight digits of a number below 100,000,000, one in each byte and the first in the lowest.
   * It has no loop or branch, which numbers of mixed lengths would mispredict: one long is split
   * into lanes of four digits, then two, then one, and each constant multiplies in the place of a
   * division.
   */
  static long toWord(long value) {
    long fours = (value / 10_000) | ((value % 10_000) << 32);
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F_0000007FL;
    long twos = hundreds | ((fours - hundreds * 100) << 16);
    long tens = ((twos * 103) >>> 10) & 0x000F_000F_000F_000FL;
    return tens | ((twos - tens * 10) << 8);
  }

  static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }

  /** Where the run that begins at {@code start} ends. */
  static int end(byte[] bytes, int start, int limit) {
    int position = start;
    while (position < limit && bytes[position] >= '0' && bytes[position] <= '9') {
      position++;
    }
    return position;
  }

  /** The value of a run of at most nine digits. */
  static int value(byte[] bytes, int start, int end) {
    int value = 0;
    for (int i = start; i < end; i++) {
      value = value * 10 + (bytes[i] - '0');
    }
    return value;
  }
}
