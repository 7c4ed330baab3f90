package io.skep.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.formats.FormatSettings;
import io.skep.formats.io.Codec;
import io.skep.formats.io.FileInput;
import io.skep.formats.spi.FormatOptions;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.commons.io.input.ReaderInputStream;

/** What a table says about its text files, apart from what is in a line. */
record TextLayout(Charset charset, int headerLines, int footerLines, String recordDelimiter) {
  static final String HEADER_LINES = "skip.header.line.count";
  private static final int ASSUMED_RATIO = 8;

  static TextLayout of(FormatOptions options) {
    return new TextLayout(
        options.charset(),
        options.count(HEADER_LINES, 0),
        options.count("skip.footer.line.count", 0),
        options.get(FormatSettings.RECORD_DELIMITER));
  }

  /** Whether a reader can start in the middle of the file, and find the next line. */
  boolean isSeekable(Location file) {
    return Codec.ofFile(file).isEmpty()
        && charset.equals(UTF_8)
        && footerLines == 0
        && recordDelimiter.length() <= 1;
  }

  /** The file's bytes from an offset, unpacked. */
  static InputStream unpacked(FileInput input, long offset) throws IOException {
    Optional<Codec> codec = Codec.ofFile(input.location());
    return codec.isPresent() ? codec.get().decompress(input.stream(offset)) : input.stream(offset);
  }

  /** The file's lines from an offset, as UTF-8. */
  LineReader lines(FileInput input, long offset) throws IOException {
    InputStream in = unpacked(input, offset);
    if (!charset.equals(UTF_8)) {
      in =
          ReaderInputStream.builder()
              .setReader(new InputStreamReader(in, charset))
              .setCharset(UTF_8)
              .get();
    }
    long size = (input.size() - offset) * (isSeekable(input.location()) ? 1 : ASSUMED_RATIO);
    return new LineReader(in, offset, size, recordDelimiter.getBytes(UTF_8));
  }

  /** Where the first line after the header starts. */
  long headerEnd(FileInput input) throws IOException {
    return headerLines == 0 ? 0 : offsetAfter(input, headerLines);
  }

  /** Where the footer starts. Finding that takes two passes, and no memory. */
  long footerStart(FileInput input) throws IOException {
    if (footerLines == 0) {
      return Long.MAX_VALUE;
    }
    long count = 0;
    try (LineReader lines = lines(input, 0)) {
      while (lines.skip()) {
        count++;
      }
    }
    return offsetAfter(input, count - footerLines);
  }

  private long offsetAfter(FileInput input, long count) throws IOException {
    try (LineReader lines = lines(input, 0)) {
      long left = count;
      while (left > 0 && lines.skip()) {
        left--;
      }
      return lines.offset();
    }
  }
}
