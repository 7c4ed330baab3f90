package io.skep.engine.duckdb.chunk;

import io.skep.core.vector.BytesVector;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Carries text that is not valid UTF-8 through DuckDB, which requires that it be. Each stray byte
 * travels as one code point from U+10FF80 to U+10FFFF, and becomes the same byte on the way out.
 * Those code points themselves travel as their four bytes, so nothing is ever lost.
 */
final class StrayBytes {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long HIGH_BITS = 0x8080808080808080L;
  private static final int ESCAPE_LENGTH = 4;

  private StrayBytes() {}

  static boolean isAscii(byte[] bytes, int length) {
    long seen = 0;
    int position = 0;
    for (; position + Long.BYTES <= length; position += Long.BYTES) {
      seen |= (long) WORD.get(bytes, position);
    }
    for (; position < length; position++) {
      seen |= bytes[position];
    }
    return (seen & HIGH_BITS) == 0;
  }

  /** Sets a row to the text with its stray bytes escaped. */
  static void escape(byte[] text, int start, int end, BytesVector target, int row) {
    int strays = 0;
    for (int position = start; position < end; ) {
      int length = sequenceLength(text, position, end);
      strays += length == 0 ? 1 : 0;
      position += Math.max(1, length);
    }
    if (strays == 0) {
      target.setBytes(row, text, start, end - start);
      return;
    }
    int out = target.allocate(row, Math.toIntExact(end - start + strays * (ESCAPE_LENGTH - 1L)));
    byte[] escaped = target.data();
    for (int position = start; position < end; ) {
      int length = sequenceLength(text, position, end);
      if (length == 0) {
        escaped[out++] = (byte) 0xF4;
        escaped[out++] = (byte) 0x8F;
        escaped[out++] = (byte) (0xBE | ((text[position] >> 6) & 1));
        escaped[out++] = (byte) (text[position++] & 0xBF);
      } else {
        System.arraycopy(text, position, escaped, out, length);
        position += length;
        out += length;
      }
    }
  }

  /** Turns escapes back into bytes, in place, and returns where the text now ends. */
  static int unescape(byte[] text, int start, int end) {
    int out = start;
    for (int position = start; position < end; ) {
      if (position + ESCAPE_LENGTH <= end && isEscape(text, position)) {
        text[out++] = (byte) (text[position + 3] | ((text[position + 2] & 1) << 6));
        position += ESCAPE_LENGTH;
      } else {
        text[out++] = text[position++];
      }
    }
    return out;
  }

  private static boolean isEscape(byte[] text, int position) {
    return text[position] == (byte) 0xF4
        && text[position + 1] == (byte) 0x8F
        && (text[position + 2] & 0xFE) == 0xBE;
  }

  /** The length of the character that starts here, by RFC 3629; 0 if the byte must be escaped. */
  private static int sequenceLength(byte[] text, int position, int end) {
    int lead = text[position] & 0xFF;
    if (lead < 0x80) {
      return 1;
    }
    int length = Integer.numberOfLeadingZeros(~lead << 24);
    if (lead < 0xC2 || lead > 0xF4 || position + length > end) {
      return 0;
    }
    for (int i = 1; i < length; i++) {
      if ((text[position + i] & 0xC0) != 0x80) {
        return 0;
      }
    }
    int second = text[position + 1] & 0xFF;
    boolean valid =
        switch (lead) {
          case 0xE0 -> second >= 0xA0;
          case 0xED -> second < 0xA0;
          case 0xF0 -> second >= 0x90;
          case 0xF4 -> second < 0x90 && !isEscape(text, position);
          default -> true;
        };
    return valid ? length : 0;
  }
}
