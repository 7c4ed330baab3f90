package io.skep.formats.io;

import static java.util.stream.Collectors.joining;

import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.lzo.LzoHadoopStreams;
import io.airlift.compress.lzo.LzopHadoopStreams;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.formats.FormatSettings;
import io.skep.warehouse.fs.Location;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Hadoop's stream codecs, which text files name by extension and containers by class. */
public enum Codec {
  DEFLATE(".deflate", "org.apache.hadoop.io.compress.DefaultCodec"),
  GZIP(".gz", "org.apache.hadoop.io.compress.GzipCodec"),
  BZIP2(".bz2", "org.apache.hadoop.io.compress.BZip2Codec"),
  SNAPPY(".snappy", "org.apache.hadoop.io.compress.SnappyCodec"),
  LZ4(".lz4", "org.apache.hadoop.io.compress.Lz4Codec"),
  ZSTD(".zst", "org.apache.hadoop.io.compress.ZStandardCodec"),
  LZO(".lzo_deflate", "com.hadoop.compression.lzo.LzoCodec"),
  LZOP(".lzo", "com.hadoop.compression.lzo.LzopCodec");

  private static final int BUFFER_SIZE = 32 << 10;

  private final String extension;
  private final String className;

  Codec(String extension, String className) {
    this.extension = extension;
    this.className = className;
  }

  public static Optional<Codec> ofFile(Location file) {
    return Stream.of(values()).filter(codec -> file.text().endsWith(codec.extension)).findFirst();
  }

  public static Optional<Codec> ofClass(String name) {
    if (name.equals("org.apache.hadoop.io.compress.DeflateCodec")) {
      return Optional.of(DEFLATE);
    }
    return Stream.of(values()).filter(codec -> codec.className.equals(name)).findFirst();
  }

  /** The codec that these settings choose for output, if they ask for compression. */
  public static Optional<Codec> forOutput(Settings settings) {
    if (!settings.get(FormatSettings.COMPRESS_OUTPUT)) {
      return Optional.empty();
    }
    String name =
        Stream.of(FormatSettings.OUTPUT_CODEC, FormatSettings.OLD_OUTPUT_CODEC)
            .map(setting -> settings.get(setting).strip())
            .filter(value -> !value.isEmpty())
            .findFirst()
            .orElse(DEFLATE.className);
    Optional<Codec> codec = ofClass(name);
    if (codec.isEmpty()) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          "Unknown output codec %s. The codecs are %s"
              .formatted(name, Stream.of(values()).map(Codec::className).collect(joining(", "))));
    }
    return codec;
  }

  public String extension() {
    return extension;
  }

  public String className() {
    return className;
  }

  public InputStream decompress(InputStream in) throws IOException {
    return switch (this) {
      case DEFLATE -> new InflaterInputStream(new BufferedInputStream(in, BUFFER_SIZE));
      case GZIP -> new GZIPInputStream(new BufferedInputStream(in, BUFFER_SIZE), BUFFER_SIZE);
      case BZIP2 -> new BZip2CompressorInputStream(new BufferedInputStream(in, BUFFER_SIZE), true);
      case SNAPPY -> new SnappyHadoopStreams().createInputStream(new BufferedInputStream(in));
      case LZ4 -> new Lz4HadoopStreams().createInputStream(new BufferedInputStream(in));
      case ZSTD -> new ZstdInputStream(in);
      case LZO -> new LzoHadoopStreams().createInputStream(new BufferedInputStream(in));
      case LZOP -> new LzopHadoopStreams().createInputStream(new BufferedInputStream(in));
    };
  }

  public OutputStream compress(OutputStream out) throws IOException {
    return switch (this) {
      case DEFLATE -> new DeflaterOutputStream(out);
      case GZIP -> new GZIPOutputStream(out, BUFFER_SIZE);
      case BZIP2 -> new BZip2CompressorOutputStream(out);
      case SNAPPY -> new SnappyHadoopStreams().createOutputStream(out);
      case LZ4 -> new Lz4HadoopStreams().createOutputStream(out);
      case ZSTD -> new ZstdOutputStream(out);
      case LZO -> new LzoHadoopStreams().createOutputStream(out);
      case LZOP -> new LzopHadoopStreams().createOutputStream(out);
    };
  }

  public byte[] compress(byte[] bytes, int length) throws IOException {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream(length / 2 + 32);
    try (OutputStream out = compress(compressed)) {
      out.write(bytes, 0, length);
    }
    return compressed.toByteArray();
  }

  public byte[] decompress(byte[] bytes) throws IOException {
    try (InputStream in = decompress(new ByteArrayInputStream(bytes))) {
      return in.readAllBytes();
    }
  }
}
