package io.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Objects;

/** A growing run of UTF-8 text. */
public final class TextBuffer {
  private static final int MAX_LONG_DIGITS = 19;

  private byte[] bytes = new byte[64];
  private int length;

  /** The text is the first {@link #length} of these. Appending may replace the array. */
  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  public void clear() {
    length = 0;
  }

  /** Cuts the text back to an earlier length. */
  public void truncate(int newLength) {
    length = Objects.checkIndex(newLength, length + 1);
  }

  /** Appends one byte, or one ASCII character. */
  public void append(int value) {
    reserve(1);
    bytes[length++] = (byte) value;
  }

  public void append(byte[] source) {
    append(source, 0, source.length);
  }

  public void append(byte[] source, int start, int count) {
    reserve(count);
    System.arraycopy(source, start, bytes, length, count);
    length += count;
  }

  public void append(String text) {
    append(text.getBytes(UTF_8));
  }

  public void appendLong(long value) {
    if (value == Long.MIN_VALUE) {
      append(Long.toString(value));
    } else if (value < 0) {
      append('-');
      appendDigits(-value, 1);
    } else {
      appendDigits(value, 1);
    }
  }

  /** Appends a number that is not negative, with leading zeros up to {@code width} digits. */
  public void appendDigits(long value, int width) {
    int digits = 1;
    for (long limit = 10; digits < MAX_LONG_DIGITS && value >= limit; limit *= 10) {
      digits++;
    }
    digits = Math.max(digits, width);
    reserve(digits);
    long rest = value;
    for (int position = length + digits - 1; position >= length; position--) {
      long quotient = rest / 10;
      bytes[position] = (byte) ('0' + (rest - quotient * 10));
      rest = quotient;
    }
    length += digits;
  }

  /** Removes the zeros that end a fraction just appended, and its point if no digit is left. */
  void trimFraction() {
    while (bytes[length - 1] == '0') {
      length--;
    }
    if (bytes[length - 1] == '.') {
      length--;
    }
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, UTF_8);
  }

  private void reserve(int count) {
    if (count > bytes.length - length) {
      int needed = Math.addExact(length, count);
      bytes = Arrays.copyOf(bytes, Math.max(needed, bytes.length * 2));
    }
  }
}
