package io.skep.core.text;

/** Counts and cuts UTF-8 text by code points. */
public final class Utf8 {
  private Utf8() {}

  public static int codePoints(byte[] bytes, int start, int end) {
    int count = 0;
    for (int i = start; i < end; i++) {
      if (!isContinuation(bytes[i])) {
        count++;
      }
    }
    return count;
  }

  /** Where the text goes on after {@code count} code points; {@code end} if it has no more. */
  public static int skip(byte[] bytes, int start, int end, int count) {
    if (end - start <= count) {
      return end;
    }
    int left = count;
    for (int i = start; i < end; i++) {
      if (!isContinuation(bytes[i]) && left-- == 0) {
        return i;
      }
    }
    return end;
  }

  /** The first position that holds no space or control character. */
  public static int trimStart(byte[] bytes, int start, int end) {
    int position = start;
    while (position < end && isBlank(bytes[position])) {
      position++;
    }
    return position;
  }

  public static int trimEnd(byte[] bytes, int start, int end) {
    int position = end;
    while (position > start && isBlank(bytes[position - 1])) {
      position--;
    }
    return position;
  }

  private static boolean isBlank(byte value) {
    return value >= 0 && value <= ' ';
  }

  public static boolean isContinuation(byte value) {
    return (value & 0xC0) == 0x80;
  }
}
