package io.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import java.util.List;
import java.util.stream.Stream;

/** BOOLEAN as text. */
final class BooleanText {
  private static final byte[] TRUE = "true".getBytes(UTF_8);
  private static final byte[] FALSE = "false".getBytes(UTF_8);
  private static final List<byte[]> FALSE_WORDS =
      Stream.of("", "0", "no", "off", "false").map(word -> word.getBytes(UTF_8)).toList();

  private BooleanText() {}

  static boolean parseCell(byte[] bytes, int start, int end, Vector vector, int row) {
    boolean value = isWord(TRUE, bytes, start, end);
    ((LongVector) vector).values()[row] = value ? 1 : 0;
    return value || isWord(FALSE, bytes, start, end);
  }

  static boolean parseCast(byte[] bytes, int start, int end, Vector vector, int row) {
    boolean value = true;
    for (byte[] word : FALSE_WORDS) {
      value &= !isWord(word, bytes, start, end);
    }
    ((LongVector) vector).values()[row] = value ? 1 : 0;
    return true;
  }

  static void print(Vector vector, int row, TextBuffer out) {
    out.append(((LongVector) vector).values()[row] == 0 ? FALSE : TRUE);
  }

  private static boolean isWord(byte[] word, byte[] bytes, int start, int end) {
    if (end - start != word.length) {
      return false;
    }
    for (int i = 0; i < word.length; i++) {
      if (Character.toLowerCase(bytes[start + i] & 0xFF) != word[i]) {
        return false;
      }
    }
    return true;
  }
}
