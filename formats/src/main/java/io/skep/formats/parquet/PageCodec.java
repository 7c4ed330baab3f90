package io.skep.formats.parquet;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.skep.formats.io.BadDataException;
import io.skep.formats.io.Codec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.parquet.format.CompressionCodec;
import org.xerial.snappy.Snappy;

/** Compresses and decompresses whole pages. */
final class PageCodec {
  private static final int ZSTD_LEVEL = 3;

  private PageCodec() {}

  /** Unpacks {@code source} from {@code start} to {@code end} into exactly {@code length} bytes. */
  static void decompress(
      CompressionCodec codec,
      byte[] source,
      int start,
      int end,
      byte[] target,
      int offset,
      int length)
      throws IOException {
    int size = end - start;
    long produced =
        switch (codec) {
          case UNCOMPRESSED -> {
            System.arraycopy(source, start, target, offset, Math.min(size, length));
            yield size;
          }
          // The native code trusts the length that the data gives.
          case SNAPPY ->
              Snappy.uncompressedLength(source, start, size) == length
                  ? Snappy.uncompress(source, start, size, target, offset)
                  : -1;
          case ZSTD -> Zstd.decompressByteArray(target, offset, length, source, start, size);
          case LZ4_RAW ->
              new Lz4Decompressor().decompress(source, start, size, target, offset, length);
          case GZIP ->
              unstream(
                  Codec.GZIP,
                  new ByteArrayInputStream(source, start, size),
                  target,
                  offset,
                  length);
          case LZ4 ->
              unstream(
                  Codec.LZ4, new ByteArrayInputStream(source, start, size), target, offset, length);
          case LZO ->
              unstream(
                  Codec.LZO, new ByteArrayInputStream(source, start, size), target, offset, length);
          case BROTLI ->
              throw new BadDataException("it is compressed with Brotli, which Skep does not read");
        };
    if (produced != length) {
      throw BadDataException.corrupt("a page does not have the size that its header gives");
    }
  }

  private static int unstream(
      Codec codec, InputStream source, byte[] target, int offset, int length) throws IOException {
    try (InputStream in = codec.decompress(source)) {
      int count = in.readNBytes(target, offset, length);
      // Reading to the end makes the codec check its checksum.
      return in.read() < 0 ? count : -1;
    }
  }

  static byte[] compress(CompressionCodec codec, byte[] page) throws IOException {
    return switch (codec) {
      case UNCOMPRESSED -> page;
      case SNAPPY -> Snappy.compress(page);
      case ZSTD -> Zstd.compress(page, ZSTD_LEVEL);
      case GZIP -> Codec.GZIP.compress(page, page.length);
      case LZ4 -> Codec.LZ4.compress(page, page.length);
      case LZO -> Codec.LZO.compress(page, page.length);
      case LZ4_RAW -> {
        Lz4Compressor compressor = new Lz4Compressor();
        byte[] packed = new byte[compressor.maxCompressedLength(page.length)];
        yield Arrays.copyOf(
            packed, compressor.compress(page, 0, page.length, packed, 0, packed.length));
      }
      case BROTLI -> throw new IllegalArgumentException("Brotli is not supported");
    };
  }
}
