package io.skep.warehouse.fs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import org.apache.hadoop.fs.FSDataInputStream;

/** One of Hadoop's input streams, as a read-only channel. */
final class HadoopChannel implements SeekableByteChannel {
  private static final int COPY_BYTES = 128 << 10;

  private final FSDataInputStream stream;
  private final long size;
  private long position;
  private boolean open = true;

  HadoopChannel(FSDataInputStream stream, long size) {
    this.stream = stream;
    this.size = size;
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // The offset is applied.
  public int read(ByteBuffer target) throws IOException {
    if (position >= size) {
      return -1;
    }
    if (stream.getPos() != position) {
      stream.seek(position);
    }
    int count;
    if (target.hasArray()) {
      count =
          stream.read(target.array(), target.arrayOffset() + target.position(), target.remaining());
      target.position(target.position() + Math.max(count, 0));
    } else {
      byte[] bytes = new byte[Math.min(target.remaining(), COPY_BYTES)];
      count = stream.read(bytes);
      target.put(bytes, 0, Math.max(count, 0));
    }
    position += Math.max(count, 0);
    return count;
  }

  @Override
  public int write(ByteBuffer source) {
    throw new NonWritableChannelException();
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long newPosition) {
    position = newPosition;
    return this;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public SeekableByteChannel truncate(long newSize) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return open;
  }

  @Override
  public void close() throws IOException {
    open = false;
    stream.close();
  }
}
