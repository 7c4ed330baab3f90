package io.skep.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.formats.io.BadDataException;
import io.skep.formats.io.ByteSearch;
import io.skep.formats.io.FileInput;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FileKind;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into lines, which end in LF, CRLF or CR unless a delimiter is given. */
final class LineReader implements Closeable {
  /** What becomes of a line that is empty, or holds only spaces. */
  enum Blanks {
    KEPT,
    EMPTY_DROPPED,
    SPACES_DROPPED
  }

  private static final int MAX_LINE_LENGTH = 256 << 20;

  /** Large enough for a batch of ordinary lines, and small enough to stay in a core's cache. */
  private static final int BUFFER_SIZE = 384 << 10;

  private static final int MIN_BUFFER_SIZE = 4 << 10;
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private final InputStream in;
  private final byte[] delimiter;
  private byte[] buffer;
  private int position;
  private int limit;
  private boolean exhausted;

  /** The stream's offset of the buffer's first byte. */
  private long base;

  private int lineEnd;
  private int nextLine;

  /**
   * A reader of a stream that begins at {@code offset}.
   *
   * @param delimiter empty for the usual line breaks
   */
  LineReader(InputStream in, long offset, long expectedSize, byte[] delimiter) throws IOException {
    this.in = in;
    this.base = offset;
    this.delimiter = delimiter;
    buffer =
        new byte[Math.clamp(expectedSize + 1, MIN_BUFFER_SIZE, BUFFER_SIZE) + ByteSearch.PADDING];
    fill();
    int length = BYTE_ORDER_MARK.length;
    if (offset == 0
        && limit >= length
        && Arrays.equals(buffer, 0, length, BYTE_ORDER_MARK, 0, length)) {
      position = length;
    }
  }

  /** What the stream holds, as far as its first bytes tell. It must not have been read from. */
  FileKind kind(FileInput file) throws IOException {
    return FileKind.of(file, buffer, limit);
  }

  /** Where the next line starts. */
  long offset() {
    return base + position;
  }

  /** Passes one line; false at the end. */
  boolean skip() throws IOException {
    while (!findLine(position)) {
      if (exhausted) {
        return false;
      }
      fill();
    }
    position = nextLine;
    return true;
  }

  /** Passes the lines that start before this offset. */
  void skipTo(long start) throws IOException {
    boolean more = true;
    while (more && offset() < start) {
      more = skip();
    }
  }

  /**
   * Reads lines that start before {@code end}. It gives none only when there are no more.
   *
   * @param quoting lets a record go on over line breaks
   */
  void read(Records records, long end, Blanks blanks, SerDe.@Nullable Quoting quoting)
      throws IOException {
    records.clear();
    if (limit - position < limit / 2) {
      fill();
    }
    while (!records.isFull() && offset() < end) {
      if (quoting == null ? findLine(position) : findRecord(quoting)) {
        if (blanks == Blanks.KEPT || !isBlank(blanks)) {
          records.add(position, lineEnd, offset());
        }
        position = nextLine;
      } else if (records.count() > 0 || exhausted) {
        break;
      } else {
        fill();
      }
    }
    records.setData(buffer);
  }

  private boolean isBlank(Blanks blanks) {
    int first = position;
    while (first < lineEnd && buffer[first] == ' ' && blanks == Blanks.SPACES_DROPPED) {
      first++;
    }
    return first == lineEnd;
  }

  /** Finds the end of the line that starts here; false if the buffer does not hold all of one. */
  private boolean findLine(int start) {
    int found =
        delimiter.length == 0
            ? ByteSearch.lineBreak(buffer, start)
            : ByteSearch.indexOf(buffer, start, limit, delimiter);
    if (found < 0 || found == limit) {
      lineEnd = limit;
      nextLine = limit;
      return exhausted && start < limit;
    }
    lineEnd = found;
    nextLine = found + Math.max(1, delimiter.length);
    if (buffer[found] == '\r' && delimiter.length == 0) {
      if (nextLine == limit) {
        return exhausted;
      }
      nextLine += buffer[nextLine] == '\n' ? 1 : 0;
    }
    return true;
  }

  private boolean findRecord(SerDe.Quoting quoting) {
    int start = position;
    for (; findLine(start); start = nextLine) {
      if (!quoting.endsInside(buffer, start, lineEnd, start > position)) {
        return true;
      }
    }
    if (exhausted && start > position) {
      throw new BadDataException("a quote in the line at byte " + offset() + " is never closed");
    }
    return false;
  }

  private void fill() throws IOException {
    if (exhausted) {
      return;
    }
    int capacity = buffer.length - ByteSearch.PADDING;
    int kept = limit - position;
    if (kept == capacity) {
      if (capacity >= MAX_LINE_LENGTH) {
        throw new BadDataException("the line at byte " + offset() + " is longer than 256 MB");
      }
      capacity = Math.min(2 * capacity, MAX_LINE_LENGTH);
      buffer = Arrays.copyOf(buffer, capacity + ByteSearch.PADDING);
    }
    System.arraycopy(buffer, position, buffer, 0, kept);
    base += position;
    position = 0;
    limit = kept + in.readNBytes(buffer, kept, capacity - kept);
    exhausted = limit < capacity;
    // Ends every search for a line break.
    buffer[limit] = '\n';
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
