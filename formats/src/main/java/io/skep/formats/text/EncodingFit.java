package io.skep.formats.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.type.Primitive;
import io.skep.formats.io.ByteSearch;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.util.Optional;

/** Finds text that is plainly not in its table's encoding. */
final class EncodingFit {
  private static final int SAMPLE_SIZE = 1 << 20;
  private static final String CURE =
      "Convert the file to %s, or name its encoding: SERDEPROPERTIES ('serialization.encoding'='%s')";

  private EncodingFit() {}

  static Optional<String> misfit(OpenSplit file, SerDe serde) throws IOException {
    FormatOptions options = file.options();
    Charset charset = options.charset();
    byte[] head;
    try (InputStream in = TextLayout.unpacked(file.input(), 0)) {
      head = in.readNBytes(SAMPLE_SIZE);
    }
    boolean rawBytes =
        options.columns().stream().anyMatch(column -> column.type() == Primitive.BINARY)
            || serde
                .delimiter(options)
                .filter(text -> text.contains("\uFFFD") || text.contains("\0"))
                .isPresent();
    Optional<String> wide = wideEncoding(head, rawBytes);
    if (wide.isPresent()
        && !charset.name().startsWith(wide.get().substring(0, "UTF-16".length()))) {
      return Optional.of(
          "line 1 is in "
              + wide.get()
              + ", not "
              + charset
              + ". "
              + CURE.formatted(charset, wide.get()));
    }
    if (!charset.equals(UTF_8)
        && !ByteSearch.isAscii(head, 0, head.length)
        && wide.isEmpty()
        && firstBadByte(head, UTF_8) < 0) {
      return Optional.of("it is in UTF-8, not " + charset + ". " + CURE.formatted(charset, UTF_8));
    }
    int bad = rawBytes ? -1 : firstBadByte(head, charset);
    if (bad < 0) {
      return Optional.empty();
    }
    long line = (new String(head, 0, bad, charset) + ".").lines().count();
    return Optional.of(
        "line %d is not in the encoding %s: it has the byte 0x%02X. %s, or 'windows-1252', or whichever it is"
            .formatted(line, charset, head[bad], CURE.formatted(charset, "GBK")));
  }

  /** Known by a byte-order mark, or by the zero bytes between ASCII characters. */
  private static Optional<String> wideEncoding(byte[] head, boolean rawBytes) {
    String start = new String(head, 0, Math.min(head.length, 8), ISO_8859_1);
    if (start.startsWith("\377\376\0\0") || start.startsWith("\0\0\376\377")) {
      return Optional.of("UTF-32");
    } else if (start.startsWith("\377\376") || start.startsWith("\376\377")) {
      return Optional.of("UTF-16");
    } else if (!rawBytes && start.matches("([^\\x00]\\x00){2,}")) {
      return Optional.of("UTF-16LE");
    }
    return !rawBytes && start.matches("(\\x00[^\\x00]){2,}")
        ? Optional.of("UTF-16BE")
        : Optional.empty();
  }

  private static int firstBadByte(byte[] head, Charset charset) {
    ByteBuffer in = ByteBuffer.wrap(head);
    CoderResult result =
        charset
            .newDecoder()
            .decode(in, CharBuffer.allocate(2 * head.length), head.length < SAMPLE_SIZE);
    return result.isError() ? in.position() : -1;
  }
}
