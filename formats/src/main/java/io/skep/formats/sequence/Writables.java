package io.skep.formats.sequence;

import static io.skep.core.text.WritableBytes.MIN_SMALL;
import static io.skep.core.text.WritableBytes.NEGATIVE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.text.TextBuffer;
import io.skep.core.text.WritableBytes;
import io.skep.formats.io.BadDataException;
import java.nio.ByteBuffer;

/** Hadoop's encodings of numbers and strings. */
final class Writables {

  private Writables() {}

  static long readVarLong(ByteBuffer in) {
    byte first = in.get();
    if (first >= MIN_SMALL) {
      return first;
    }
    long value = 0;
    for (int i = bytesAfter(first); i > 0; i--) {
      value = value << Byte.SIZE | (in.get() & 0xff);
    }
    return first < NEGATIVE ? ~value : value;
  }

  /** How many bytes of a number follow its first. */
  static int bytesAfter(byte first) {
    if (first >= MIN_SMALL) {
      return 0;
    }
    return (first < NEGATIVE ? NEGATIVE : MIN_SMALL) - first;
  }

  static int readVarInt(ByteBuffer in) {
    return Math.toIntExact(readVarLong(in));
  }

  /** Takes this many bytes as a buffer of their own. */
  static ByteBuffer take(ByteBuffer in, int length) {
    ByteBuffer part = in.duplicate().limit(in.position() + length);
    if (length < 0 || length > in.remaining()) {
      throw BadDataException.corrupt("a value is longer than its record");
    }
    in.position(part.limit());
    return part;
  }

  static void writeSized(byte[] bytes, int length, TextBuffer out) {
    WritableBytes.writeVarLong(length, out);
    out.append(bytes, 0, length);
  }

  static void writeText(String text, TextBuffer out) {
    byte[] bytes = text.getBytes(UTF_8);
    writeSized(bytes, bytes.length, out);
  }
}
