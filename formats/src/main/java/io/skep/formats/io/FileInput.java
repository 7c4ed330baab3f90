package io.skep.formats.io;

import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** An open file, read at any position by one thread at a time. */
public final class FileInput implements Closeable {
  /** The JDK reads through a native buffer as large as the request, and keeps that buffer. */
  private static final int MAX_READ = 256 << 10;

  private static final int LOCAL_READ_AHEAD = 8 << 10;
  private static final int REMOTE_READ_AHEAD = 2 << 20;

  private final SeekableByteChannel channel;
  private final FileEntry file;

  private FileInput(SeekableByteChannel channel, FileEntry file) {
    this.channel = channel;
    this.file = file;
  }

  public static FileInput open(FileService files, FileEntry file) throws IOException {
    return new FileInput(files.open(file.location()), file);
  }

  public Location location() {
    return file.location();
  }

  /** The size when the file was listed. Bytes that were added since are not read. */
  public long size() {
    return file.size();
  }

  public byte[] read(long position, int length) throws IOException {
    checkRange(position, length);
    byte[] bytes = new byte[length];
    readFully(position, bytes, 0, length);
    return bytes;
  }

  public void readFully(long position, byte[] target, int offset, int length) throws IOException {
    checkRange(position, length);
    if (channel.position() != position) {
      channel.position(position);
    }
    for (int done = 0; done < length; ) {
      int count =
          channel.read(ByteBuffer.wrap(target, offset + done, Math.min(length - done, MAX_READ)));
      if (count < 0) {
        throw new EOFException();
      }
      done += count;
    }
  }

  /** Refuses a range that is not in the file, before a corrupt length is used to allocate. */
  public void checkRange(long position, long length) throws EOFException {
    if (position < 0 || length < 0 || length > size() - position) {
      throw new EOFException();
    }
  }

  /** A buffered stream for reading a range. Each jump in a remote file costs a request. */
  public InputStream buffered(long position, long length) {
    int limit = location().isLocal() ? LOCAL_READ_AHEAD : REMOTE_READ_AHEAD;
    return new BufferedInputStream(stream(position), Math.clamp(length, 1, limit));
  }

  /** An unbuffered stream from this position. Closing it leaves the file open. */
  public Cursor stream(long position) {
    return new Cursor(position);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  /** A stream over the file with a position of its own. */
  public final class Cursor extends InputStream {
    private long position;

    private Cursor(long position) {
      this.position = position;
    }

    public long position() {
      return position;
    }

    public void seek(long newPosition) {
      position = newPosition;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      int count = Math.min(length, available());
      if (count == 0) {
        return length == 0 ? 0 : -1;
      }
      readFully(position, target, offset, count);
      position += count;
      return count;
    }

    @Override
    public long skip(long count) {
      long skipped = Math.clamp(count, 0, available());
      position += skipped;
      return skipped;
    }

    @Override
    public int available() {
      return Math.clamp(size() - position, 0, Integer.MAX_VALUE);
    }
  }
}
