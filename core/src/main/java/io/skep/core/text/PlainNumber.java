package io.skep.core.text;

/**
 * The usual shape of a number in a file: an optional minus, and up to 18 digits with an optional
 * point. It is read with no allocation; any other text is left to the JDK's parsers.
 */
final class PlainNumber {
  static final long OTHER = Long.MIN_VALUE;

  private PlainNumber() {}

  /** The digits as one signed integer, or {@link #OTHER}. */
  static long unscaled(byte[] bytes, int start, int end) {
    boolean negative = start < end && bytes[start] == '-';
    int digits = 0;
    boolean seenPoint = false;
    long value = 0;
    for (int i = negative ? start + 1 : start; i < end; i++) {
      int digit = bytes[i] - '0';
      if (digit >= 0 && digit <= 9) {
        value = value * 10 + digit;
        digits++;
      } else if (bytes[i] == '.' && !seenPoint) {
        seenPoint = true;
      } else {
        return OTHER;
      }
    }
    if (digits == 0 || digits > Digits.MAX_IN_LONG) {
      return OTHER;
    }
    return negative ? -value : value;
  }

  /** How many digits follow the point. */
  static int scale(byte[] bytes, int start, int end) {
    for (int i = end - 1; i >= start; i--) {
      if (bytes[i] == '.') {
        return end - 1 - i;
      }
    }
    return 0;
  }
}
