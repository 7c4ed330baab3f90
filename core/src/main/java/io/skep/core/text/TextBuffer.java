package io.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/** A growing run of UTF-8 text. */
public final class TextBuffer {
  private static final long WORD_LIMIT = 100_000_000;
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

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
    if (value >= WORD_LIMIT || width > Long.BYTES) {
      appendDigits(value / WORD_LIMIT, width - Long.BYTES);
      appendWord(value % WORD_LIMIT, Long.BYTES);
    } else {
      appendWord(value, Math.max(1, width));
    }
  }

  private void appendWord(long value, int width) {
    long digits = Digits.toWord(value);
    int skipped = Math.min(Long.numberOfTrailingZeros(digits) / Byte.SIZE, Long.BYTES - width);
    reserve(Long.BYTES);
    WORDS.set(bytes, length, (digits | Digits.ZEROS) >>> (skipped * Byte.SIZE));
    length += Long.BYTES - skipped;
  }

  /** Appends the number 20240131 as 2024-01-31. */
  void appendDate(int yearMonthDay) {
    long digits = Digits.toWord(yearMonthDay) | Digits.ZEROS;
    long year = digits & 0xFFFF_FFFFL;
    long month = (digits >>> 32) & 0xFFFF;
    reserve(DateText.USUAL_LENGTH);
    WORDS.set(bytes, length, year | ((long) '-' << 32) | (month << 40) | ((long) '-' << 56));
    bytes[length + 8] = (byte) (digits >>> 48);
    bytes[length + 9] = (byte) (digits >>> 56);
    length += DateText.USUAL_LENGTH;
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
