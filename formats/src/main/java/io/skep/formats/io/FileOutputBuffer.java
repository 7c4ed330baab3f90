package io.skep.formats.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.IOUtils;

/** The stream of a file that is being written. Libraries may close it; only its owner ends it. */
public final class FileOutputBuffer extends OutputStream {
  private static final int BUFFER_SIZE = 16 << 10;

  private final OutputStream file;
  private OutputStream buffered;
  private long position;

  public FileOutputBuffer(OutputStream file) {
    this.file = file;
    this.buffered = new BufferedOutputStream(file, BUFFER_SIZE);
  }

  public long position() {
    return position;
  }

  @Override
  public void write(int value) throws IOException {
    buffered.write(value);
    position++;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    buffered.write(bytes, offset, length);
    position += length;
  }

  public void finish() throws IOException {
    buffered.close();
  }

  /** Closes the file, and drops whatever is written from now on. */
  public void abandon() {
    buffered = OutputStream.nullOutputStream();
    IOUtils.closeQuietly(file);
  }
}
