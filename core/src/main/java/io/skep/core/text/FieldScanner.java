package io.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Reads the numeric fields of a date or a time. After a failure, {@link #isValid} stays false. */
final class FieldScanner {
  private static final int NANO_DIGITS = 9;

  private final byte[] bytes;
  private final int end;
  private int position;
  private boolean valid = true;

  FieldScanner(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.position = start;
    this.end = end;
  }

  boolean isValid() {
    return valid;
  }

  boolean isAtEnd() {
    return position == end;
  }

  int position() {
    return position;
  }

  /** The text that has not been read. */
  String rest() {
    return new String(bytes, position, end - position, UTF_8);
  }

  boolean accept(char wanted) {
    boolean found = position < end && bytes[position] == wanted;
    if (found) {
      position++;
    }
    return found;
  }

  void expect(char wanted) {
    require(accept(wanted));
  }

  void require(boolean condition) {
    valid &= condition;
  }

  /** A number of up to {@code maxDigits} digits that is at most {@code max}. */
  int number(int maxDigits, int max) {
    int last = Digits.end(bytes, position, Math.min(end, position + maxDigits));
    int value = Digits.value(bytes, position, last);
    require(last > position && value <= max);
    position = last;
    return value;
  }

  /** Reads {@code H:m:s} as seconds. */
  int secondOfDay() {
    int hour = number(2, 23);
    expect(':');
    int minute = number(2, 59);
    expect(':');
    return (hour * 60 + minute) * 60 + number(2, 59);
  }

  /** Reads an optional point and up to nine digits, as nanoseconds. */
  int nanos() {
    if (!accept('.')) {
      return 0;
    }
    int first = position;
    int value = number(NANO_DIGITS, Integer.MAX_VALUE);
    return value * (int) Digits.powerOfTen(NANO_DIGITS - (position - first));
  }

  void skipDigits() {
    position = Digits.end(bytes, position, end);
  }
}
