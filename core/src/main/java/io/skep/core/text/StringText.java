package io.skep.core.text;

import io.skep.core.vector.BytesVector;
import io.skep.core.vector.Vector;

/** STRING, CHAR, VARCHAR and BINARY as text. */
final class StringText {
  private StringText() {}

  static boolean parse(byte[] bytes, int start, int end, Vector vector, int row) {
    ((BytesVector) vector).setBytes(row, bytes, start, end - start);
    return true;
  }

  static TextParser varcharParser(int length) {
    return (bytes, start, end, vector, row) ->
        parse(bytes, start, Utf8.skip(bytes, start, end, length), vector, row);
  }

  static TextParser charParser(int length) {
    return (bytes, start, end, vector, row) -> {
      int last = Utf8.skip(bytes, start, end, length);
      while (last > start && bytes[last - 1] == ' ') {
        last--;
      }
      return parse(bytes, start, last, vector, row);
    };
  }

  static void print(Vector vector, int row, TextBuffer out) {
    BytesVector text = (BytesVector) vector;
    out.append(text.data(), text.start(row), text.length(row));
  }

  static TextPrinter charPrinter(int length) {
    return (vector, row, out) -> {
      int start = out.length();
      print(vector, row, out);
      for (int i = Utf8.codePoints(out.bytes(), start, out.length()); i < length; i++) {
        out.append(' ');
      }
    };
  }
}
