package io.skep.engine.spool;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A scratch file that goes when it is closed. On POSIX systems even a crash leaves nothing. */
final class SpillFile implements AutoCloseable {
  private final Path directory;
  private final FileChannel channel;
  private long size;

  private SpillFile(Path directory, FileChannel channel) {
    this.directory = directory;
    this.channel = channel;
  }

  static SpillFile create(Path directory) {
    try {
      Path path = Files.createTempFile(Files.createDirectories(directory), "spool-", ".tmp");
      return new SpillFile(
          directory,
          FileChannel.open(
              path,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE));
    } catch (IOException e) {
      throw failure(directory, e);
    }
  }

  /** Returns where the bytes begin. */
  synchronized long append(byte[] bytes, int length) {
    long offset = size;
    ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, length);
    try {
      while (buffer.hasRemaining()) {
        size += channel.write(buffer, size);
      }
    } catch (IOException e) {
      throw failure(directory, e);
    }
    return offset;
  }

  /** Reads into the start of the array, and returns it. */
  byte[] read(long offset, int length, byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, length);
    try {
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, offset + buffer.position()) < 0) {
          throw new EOFException("the file has been cut short");
        }
      }
    } catch (IOException e) {
      throw failure(directory, e);
    }
    return bytes;
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw failure(directory, e);
    }
  }

  private static SkepException failure(Path directory, IOException cause) {
    return new SkepException(
        ErrorCode.IO_ERROR, "Cannot keep rows in " + directory + ": " + cause.getMessage(), cause);
  }
}
