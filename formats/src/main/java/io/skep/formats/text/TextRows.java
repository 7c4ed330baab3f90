package io.skep.formats.text;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.vector.Vector;
import io.skep.formats.FormatSettings;
import io.skep.formats.io.BadDataException;
import io.skep.formats.io.ByteSearch;
import io.skep.formats.io.FileInput;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.StoredRows;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the lines that start in a split. */
final class TextRows implements StoredRows {
  private final SerDe.Decoder decoder;
  private final SerDe.@Nullable Quoting quoting;
  private final Records records = new Records();
  private final LineReader lines;
  private final LineReader.Blanks blanks;
  private final boolean whole;
  private final long end;

  TextRows(OpenSplit split, SerDe serde) throws IOException {
    FormatOptions options = split.options();
    TextLayout layout = TextLayout.of(options);
    FileInput input = split.input();
    decoder = serde.decoder(split);
    quoting = serde.quoting(options).orElse(null);
    blanks = blanks(options, serde);
    whole = split.end() >= input.size();
    // Offsets in a packed or recoded file count its unpacked bytes, so they may pass its size.
    end = whole ? layout.footerStart(input) : split.end();
    long start = Math.max(split.start(), layout.headerEnd(input));
    // The line that holds the byte before the split belongs to an earlier one.
    lines = layout.lines(input, Math.max(0, split.start() - 1));
    FileKind kind = options.strict() && split.start() == 0 ? lines.kind(input) : FileKind.TEXT;
    if (kind != FileKind.TEXT) {
      lines.close();
      throw SkepException.strict(
          ErrorCode.BAD_FILE,
          "Cannot read " + input.location() + ": " + kind.mismatch(FileKind.TEXT));
    }
    lines.skipTo(start);
  }

  /** A blank line is a row only where it could be one, or where Hive's behaviour is asked for. */
  private static LineReader.Blanks blanks(FormatOptions options, SerDe serde) {
    if (!options.strict() || options.columns().size() == 1) {
      return LineReader.Blanks.KEPT;
    }
    boolean spacesDelimit =
        serde
            .delimiter(options)
            .filter(String::isBlank)
            .filter(text -> text.contains(" "))
            .isPresent();
    return spacesDelimit ? LineReader.Blanks.EMPTY_DROPPED : LineReader.Blanks.SPACES_DROPPED;
  }

  @Override
  public List<@Nullable Vector> columns() {
    return decoder.columns();
  }

  @Override
  public int read() throws IOException {
    lines.read(records, end, blanks, quoting);
    if (quoting != null && !whole && lines.offset() >= end) {
      checkLastRecord();
    }
    decoder.decode(records);
    return records.count();
  }

  /**
   * The next split starts at a line, so a record that has a line break past the end misleads it.
   */
  private void checkLastRecord() {
    int last = records.count() - 1;
    if (last < 0) {
      return;
    }
    int from = records.start(last) + (int) (end - 1 - records.offset(last));
    if (from < records.end(last)
        && ByteSearch.lineBreak(records.data(), from) < records.end(last)) {
      throw new BadDataException(
          "a quoted field near byte %d holds a line break, so the file cannot be read in pieces. Set %s to more than the file's size"
              .formatted(end, FormatSettings.SPLIT_SIZE.key()));
    }
  }

  @Override
  public long blockOffset(int row) {
    return records.offset(row);
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
