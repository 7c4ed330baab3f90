package io.skep.hiveql.function.hash;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The bytes in which Hive holds a timestamp, and over which it takes its Murmur3 hash. */
final class TimestampBytes {
  private static final int MAX_LENGTH = 18;
  private static final int LOW_BITS = 31;
  private static final int LEAST_ONE_BYTE_NUMBER = -112;

  private TimestampBytes() {}

  /**
   * The low 31 bits of the seconds come first, under a bit that says whether more follows: the
   * digits of the fraction in reverse, complemented if the seconds' high bits follow in turn.
   */
  static byte[] of(long seconds, int nanos) {
    long reversed = 0;
    for (int digit = 0, rest = nanos; digit < 9; digit++, rest /= 10) {
      reversed = reversed * 10 + rest % 10;
    }
    boolean wide = seconds >> LOW_BITS != 0;
    ByteBuffer bytes = ByteBuffer.allocate(MAX_LENGTH);
    bytes.putInt((int) seconds | (wide || nanos != 0 ? Integer.MIN_VALUE : 0));
    if (wide) {
      putVariable(bytes, ~reversed);
      putVariable(bytes, seconds >> LOW_BITS);
    } else if (nanos != 0) {
      putVariable(bytes, reversed);
    }
    return Arrays.copyOf(bytes.array(), bytes.position());
  }

  /** Hadoop's variable-length number: a byte for the sign and length, then the magnitude. */
  private static void putVariable(ByteBuffer bytes, long value) {
    if (value >= LEAST_ONE_BYTE_NUMBER && value <= Byte.MAX_VALUE) {
      bytes.put((byte) value);
      return;
    }
    long magnitude = value < 0 ? ~value : value;
    int length = Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(magnitude), Byte.SIZE);
    bytes.put((byte) (LEAST_ONE_BYTE_NUMBER - length - (value < 0 ? Long.BYTES : 0)));
    for (int i = length - 1; i >= 0; i--) {
      bytes.put((byte) (magnitude >> (i * Byte.SIZE)));
    }
  }
}
