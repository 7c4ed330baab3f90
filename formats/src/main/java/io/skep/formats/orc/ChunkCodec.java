package io.skep.formats.orc;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lzo.LzoDecompressor;
import io.skep.formats.io.BadDataException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.apache.commons.io.IOUtils;
import org.apache.orc.OrcProto;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.Snappy;

/** Decompresses the chunks of one file's streams, one at a time, into an array that it reuses. */
final class ChunkCodec implements Closeable {
  /** A chunk's header has 23 bits for its length. */
  private static final int MAX_CHUNK_SIZE = 1 << 23;

  private OrcProto.CompressionKind kind = OrcProto.CompressionKind.NONE;
  private @Nullable Inflater inflater;
  private byte[] packed = {};
  private byte[] chunk = {};

  void configure(OrcProto.PostScript script) {
    kind = script.getCompression();
    if (isCompressed()) {
      chunk = new byte[Math.clamp(script.getCompressionBlockSize(), 0, MAX_CHUNK_SIZE)];
    }
  }

  boolean isCompressed() {
    return kind != OrcProto.CompressionKind.NONE;
  }

  byte[] chunk() {
    return chunk;
  }

  /** Reads a packed chunk of this length, and returns how much of {@link #chunk} it fills. */
  int unpack(InputStream in, int length) throws IOException {
    packed = packed.length < length ? new byte[Math.max(length, 2 * packed.length)] : packed;
    IOUtils.readFully(in, packed, 0, length);
    long size =
        switch (kind) {
          case ZLIB -> inflate(length);
          // The native code trusts the length that the data gives.
          case SNAPPY ->
              Integer.toUnsignedLong(Snappy.uncompressedLength(packed, 0, length)) <= chunk.length
                  ? Snappy.uncompress(packed, 0, length, chunk, 0)
                  : -1;
          case ZSTD -> Zstd.decompressByteArray(chunk, 0, chunk.length, packed, 0, length);
          case LZ4 -> new Lz4Decompressor().decompress(packed, 0, length, chunk, 0, chunk.length);
          case LZO -> new LzoDecompressor().decompress(packed, 0, length, chunk, 0, chunk.length);
          default ->
              throw new BadDataException(
                  "it is compressed with " + kind + ", which Skep does not read");
        };
    if (size < 0) {
      throw BadDataException.corrupt("a chunk does not decompress");
    }
    return (int) size;
  }

  private int inflate(int length) {
    inflater = inflater == null ? new Inflater(true) : inflater;
    inflater.reset();
    inflater.setInput(packed, 0, length);
    try {
      int size = inflater.inflate(chunk);
      boolean overflows = !inflater.finished() && inflater.inflate(new byte[1]) > 0;
      return inflater.finished() && !overflows ? size : -1;
    } catch (DataFormatException _) {
      return -1;
    }
  }

  @Override
  public void close() {
    if (inflater != null) {
      inflater.end();
    }
  }
}
