package io.skep.formats.io;

import io.skep.core.text.TextParser;
import io.skep.core.type.Type;
import io.skep.core.vector.BytesVector;
import java.time.ZoneId;

/** Makes stored text valid UTF-8, which engines and clients rely on and files do not promise. */
public final class Texts {
  private Texts() {}

  /** Replaces malformed bytes with U+FFFD, in rows that were the last to be added. */
  public static void repair(BytesVector vector, int offset, int count) {
    if (count == 0 || ByteSearch.isAscii(vector.data(), vector.start(offset), vector.usedBytes())) {
      return;
    }
    for (int row = offset; row < offset + count; row++) {
      int start = vector.start(row);
      if (!ByteSearch.isAscii(vector.data(), start, start + vector.length(row))) {
        String text = vector.getString(row);
        if (text.indexOf('\uFFFD') >= 0) {
          vector.setString(row, text);
        }
      }
    }
  }

  /** The parser of a file's cell, with text repaired. */
  public static TextParser parser(Type type, ZoneId zone) {
    TextParser parser = TextParser.of(type, zone);
    if (!type.isText()) {
      return parser;
    }
    return (bytes, start, end, vector, row) -> {
      parser.parse(bytes, start, end, vector, row);
      repair((BytesVector) vector, row, 1);
      return true;
    };
  }
}
