package io.skep.formats.orc;

import io.skep.formats.io.BadDataException;
import io.skep.formats.io.FileInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import org.apache.commons.io.IOUtils;

/** One stream's bytes, decompressed. Decoders work directly on its window. */
final class OrcStream {
  /** The window has this many bytes after its limit, so that whole words can be read. */
  private static final int SLACK = Long.BYTES;

  private static final int HEADER_LENGTH = 3;
  private static final int PLAIN_READ = 64 << 10;

  byte[] window = new byte[SLACK];
  int position;
  int limit;

  private final FileInput input;
  private final ChunkCodec codec;
  private InputStream in = InputStream.nullInputStream();
  private long start;
  private long length;

  /** How many of the stream's bytes in the file have been read. */
  private long consumed;

  /** Where the last chunk starts in the file's stream, and in the window. */
  private long chunkOffset = -1;

  private int chunkPosition;

  OrcStream(FileInput input, ChunkCodec codec) {
    this.input = input;
    this.codec = codec;
  }

  static byte[] readAll(FileInput input, ChunkCodec codec, long start, long length)
      throws IOException {
    OrcStream stream = new OrcStream(input, codec);
    stream.open(start, length);
    stream.prefetch(Integer.MAX_VALUE);
    return Arrays.copyOf(stream.window, stream.limit);
  }

  void open(long newStart, long newLength) throws IOException {
    input.checkRange(newStart, newLength);
    start = newStart;
    length = newLength;
    moveTo(0);
  }

  void seek(PrimitiveIterator.OfLong positions) throws IOException {
    long offset = positions.nextLong();
    int inChunk = codec.isCompressed() ? Math.toIntExact(positions.nextLong()) : 0;
    if (offset == chunkOffset) {
      position = chunkPosition;
    } else {
      moveTo(offset);
    }
    require(inChunk);
    position += inChunk;
  }

  /** Makes the window hold this many bytes from its position. */
  void require(int count) throws IOException {
    if (limit - position < count) {
      prefetch(count);
      if (limit - position < count) {
        throw BadDataException.corrupt("a stream has too few values");
      }
    }
  }

  /** Makes the window hold this many bytes from its position, or all that are left. */
  void prefetch(int count) throws IOException {
    while (limit - position < count && consumed < length) {
      nextChunk();
    }
  }

  int nextByte() throws IOException {
    require(1);
    return window[position++] & 0xff;
  }

  long nextVarint() throws IOException {
    long value = 0;
    for (int shift = 0, next = 0x80; next >= 0x80; shift += 7) {
      next = nextByte();
      value |= (long) (next & 0x7f) << shift;
    }
    return value;
  }

  private void moveTo(long offset) {
    consumed = offset;
    chunkOffset = -1;
    position = 0;
    limit = 0;
    in = input.buffered(start + offset, length - offset);
  }

  private void nextChunk() throws IOException {
    chunkOffset = consumed;
    int size = (int) Math.min(PLAIN_READ, length - consumed);
    boolean packed = false;
    if (codec.isCompressed()) {
      byte[] header = IOUtils.toByteArray(in, HEADER_LENGTH);
      size = (header[0] & 0xff) >>> 1 | (header[1] & 0xff) << 7 | (header[2] & 0xff) << 15;
      packed = (header[0] & 1) == 0;
      consumed += HEADER_LENGTH;
    }
    consumed += size;
    if (consumed > length) {
      throw BadDataException.corrupt("a chunk is longer than its stream");
    }
    if (packed) {
      size = codec.unpack(in, size);
      makeRoom(size);
      System.arraycopy(codec.chunk(), 0, window, limit, size);
    } else {
      makeRoom(size);
      IOUtils.readFully(in, window, limit, size);
    }
    chunkPosition = limit;
    limit += size;
  }

  private void makeRoom(int size) {
    int kept = limit - position;
    int needed = Math.addExact(kept, size + SLACK);
    byte[] old = window;
    if (needed > old.length) {
      window = new byte[Math.max(needed, old.length + old.length / 2)];
    }
    if (position > 0 || needed > old.length) {
      System.arraycopy(old, position, window, 0, kept);
    }
    position = 0;
    limit = kept;
  }
}
