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

  /**
   * Appends up to eight digits with no loop or branch, which numbers of mixed lengths would
   * mispredict. One long is split into lanes of four digits, then two, then one; each constant
   * multiplies and shifts in the place of a division.
   */
  private void appendWord(long value, int width) {
    long fours = (value / 10_000) | ((value % 10_000) << 32);
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F_0000007FL;
    long twos = hundreds | ((fours - hundreds * 100) << 16);
    long tens = ((twos * 103) >>> 10) & 0x000F_000F_000F_000FL;
    long ones = tens | ((twos - tens * 10) << 8);
    int skipped = Math.min(Long.numberOfTrailingZeros(ones) / Byte.SIZE, Long.BYTES - width);
    reserve(Long.BYTES);
    WORDS.set(bytes, length, (ones | 0x30303030_30303030L) >>> (skipped * Byte.SIZE));
    length += Long.BYTES - skipped;
  }

  /** Appends a number from 0 to 99 as two digits. */
  void appendPair(int value) {
    reserve(2);
    bytes[length] = (byte) ('0' + value / 10);
    bytes[length + 1] = (byte) ('0' + value % 10);
    length += 2;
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
