package io.skep.core.text;

/** Writes values as Hadoop and Hive serialize them, which RCFile stores and bucket hashes cover. */
public final class WritableBytes {
  /** The least number that is its own one byte. A first byte below it gives a sign and a length. */
  public static final int MIN_SMALL = -112;

  /** First bytes below this start negative numbers. */
  public static final int NEGATIVE = -120;

  private WritableBytes() {}

  public static void writeVarLong(long value, TextBuffer out) {
    if (value >= MIN_SMALL && value <= Byte.MAX_VALUE) {
      out.append((int) value);
      return;
    }
    long magnitude = value < 0 ? ~value : value;
    int length = Long.BYTES - Long.numberOfLeadingZeros(magnitude) / Byte.SIZE;
    out.append((value < 0 ? NEGATIVE : MIN_SMALL) - length);
    writeFixed(magnitude, length, out);
  }

  public static void writeFixed(long value, int length, TextBuffer out) {
    for (int i = length - 1; i >= 0; i--) {
      out.append((int) (value >> (i * Byte.SIZE)));
    }
  }

  public static void writeInt(int value, TextBuffer out) {
    writeFixed(value, Integer.BYTES, out);
  }

  /**
   * The low 31 bits of the seconds come first, under a bit that says whether more follows: the
   * digits of the fraction in reverse, complemented if the seconds' high bits follow in turn.
   */
  public static void writeTimestamp(long seconds, int nanos, TextBuffer out) {
    int reversed = reverseDigits(nanos);
    long high = seconds >> 31;
    boolean more = reversed != 0 || high != 0;
    writeInt(((int) seconds & Integer.MAX_VALUE) | (more ? Integer.MIN_VALUE : 0), out);
    if (more) {
      writeVarLong(high == 0 ? reversed : ~reversed, out);
    }
    if (high != 0) {
      writeVarLong(high, out);
    }
  }

  /** Reverses the nine digits of a count of nanoseconds. */
  public static int reverseDigits(int value) {
    int reversed = 0;
    for (int i = 0, rest = value; i < 9; i++, rest /= 10) {
      reversed = reversed * 10 + rest % 10;
    }
    return reversed;
  }
}
