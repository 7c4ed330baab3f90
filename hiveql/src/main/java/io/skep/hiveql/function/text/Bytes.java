package io.skep.hiveql.function.text;

import io.skep.core.text.Utf8;
import io.skep.hiveql.function.define.Row;
import java.util.Arrays;

/** Searches runs of bytes. In UTF-8, a match of bytes is a match of whole characters. */
final class Bytes {
  private Bytes() {}

  static boolean isAscii(byte[] data, int start, int end) {
    int all = 0;
    for (int i = start; i < end; i++) {
      all |= data[i];
    }
    return all >= 0;
  }

  /** Where the character after the one at this position starts. */
  static int next(byte[] data, int position, int end) {
    int next = position + 1;
    while (next < end && Utf8.isContinuation(data[next])) {
      next++;
    }
    return next;
  }

  /** Where the character before this position starts. */
  static int previous(byte[] data, int start, int position) {
    int previous = position - 1;
    while (previous > start && Utf8.isContinuation(data[previous])) {
      previous--;
    }
    return previous;
  }

  /** The first position in a range at which the wanted bytes stand, or -1. */
  static int indexOf(byte[] data, int start, int end, byte[] wanted, int from, int to) {
    int length = to - from;
    if (length == 0) {
      return start <= end ? start : -1;
    }
    byte first = wanted[from];
    for (int i = start; i <= end - length; i++) {
      if (data[i] == first
          && (length == 1 || Arrays.equals(data, i, i + length, wanted, from, to))) {
        return i;
      }
    }
    return -1;
  }

  /** The same for two arguments of a row, from a position in the first. */
  static int indexOf(Row row, int text, int position, int wanted) {
    return indexOf(
        row.data(text),
        position,
        row.end(text),
        row.data(wanted),
        row.start(wanted),
        row.end(wanted));
  }
}
