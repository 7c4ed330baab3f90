package io.skep.formats.orc;

import java.nio.ByteBuffer;
import java.util.zip.Deflater;
import org.apache.orc.CompressionCodec;
import org.apache.orc.impl.ZlibCodec;
import org.jspecify.annotations.Nullable;

/**
 * ZLIB at its fastest level, which does not look for repeats in a chunk whose start has none. Most
 * numeric streams are like that, and the search is most of the cost of writing them.
 */
final class FastZlib extends ZlibCodec {
  private static final int SAMPLE_SIZE = 8 << 10;

  private byte[] packed = {};

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // The offsets are applied.
  public boolean compress(
      ByteBuffer in,
      ByteBuffer out,
      @Nullable ByteBuffer overflow,
      CompressionCodec.Options options) {
    byte[] data = in.array();
    int start = in.arrayOffset() + in.position();
    int length = in.remaining();
    packed = packed.length < length ? new byte[length] : packed;
    boolean repeats =
        length < 4 * SAMPLE_SIZE
            || deflate(data, start, SAMPLE_SIZE, Deflater.DEFAULT_STRATEGY)
                < 0.95 * deflate(data, start, SAMPLE_SIZE, Deflater.HUFFMAN_ONLY);
    int size =
        deflate(data, start, length, repeats ? Deflater.DEFAULT_STRATEGY : Deflater.HUFFMAN_ONLY);
    int first = Math.min(size, out.remaining());
    if (size >= length
        || (first < size && (overflow == null || overflow.remaining() < size - first))) {
      return false;
    }
    out.put(packed, 0, first);
    if (overflow != null) {
      overflow.put(packed, first, size - first);
    }
    return true;
  }

  /** The packed size, which is {@code length} if packing gains nothing. */
  private int deflate(byte[] data, int start, int length, int strategy) {
    try (Deflater deflater = new Deflater(Deflater.BEST_SPEED, true)) {
      deflater.setStrategy(strategy);
      // The first call only applies the strategy.
      int size = deflater.deflate(packed, 0, length);
      deflater.setInput(data, start, length);
      deflater.finish();
      while (!deflater.finished() && size < length) {
        size += deflater.deflate(packed, size, length - size);
      }
      return size;
    }
  }
}
