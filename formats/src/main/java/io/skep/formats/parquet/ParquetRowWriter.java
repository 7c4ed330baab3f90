package io.skep.formats.parquet;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.FormatSettings;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.RowWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes batches to parquet-java's column writers, with no record objects in between. */
final class ParquetRowWriter implements RowWriter {
  private static final int DEFAULT_ROW_GROUP_SIZE = 32 << 20;

  private final List<Column> columns;
  private final MessageType schema;
  private final ParquetProperties properties;
  private final Compressor compressor;
  private final int rowGroupSize;
  private final ParquetFileWriter file;
  private @Nullable RowGroup group;

  ParquetRowWriter(FileOutputBuffer out, FormatOptions options) throws IOException {
    columns = options.columns();
    schema = ParquetSchemas.of(columns);
    properties =
        ParquetProperties.builder()
            .withPageSize(options.count("parquet.page.size", ParquetProperties.DEFAULT_PAGE_SIZE))
            .withDictionaryEncoding(options.flag("parquet.enable.dictionary", true))
            .withSizeStatisticsEnabled(false)
            .build();
    compressor = new Compressor(codec(options));
    rowGroupSize = options.count("parquet.block.size", DEFAULT_ROW_GROUP_SIZE);
    file =
        new ParquetFileWriter(
            new Output(out),
            schema,
            ParquetFileWriter.Mode.CREATE,
            rowGroupSize,
            0,
            null,
            properties);
    file.start();
  }

  static CompressionCodec codec(FormatOptions options) {
    String name = options.get(FormatSettings.PARQUET_COMPRESSION).strip().toUpperCase(Locale.ROOT);
    return switch (name) {
      case "", "NONE" -> CompressionCodec.UNCOMPRESSED;
      case "UNCOMPRESSED", "SNAPPY", "GZIP", "ZSTD", "LZ4", "LZ4_RAW", "LZO" ->
          CompressionCodec.valueOf(name);
      default ->
          throw new SkepException(
              ErrorCode.INVALID_SETTING,
              "Unknown Parquet codec "
                  + name
                  + ". The codecs are UNCOMPRESSED, SNAPPY, GZIP, ZSTD, LZ4, LZ4_RAW and LZO");
    };
  }

  @Override
  public void write(Batch batch) throws IOException {
    if (batch.size() == 0) {
      return;
    }
    if (group == null) {
      group = new RowGroup();
    }
    group.write(batch);
    if (pendingBytes() >= rowGroupSize) {
      endRowGroup();
    }
  }

  @Override
  public long pendingBytes() {
    return group == null ? 0 : group.store.getBufferedSize();
  }

  @Override
  public void finish() throws IOException {
    endRowGroup();
    file.end(
        Map.of(
            WriterClock.TIME_ZONE, ZoneId.systemDefault().getId(),
            WriterClock.PROLEPTIC, "true",
            WriterClock.LEGACY_ZONE_RULES, "false"));
  }

  private void endRowGroup() throws IOException {
    if (group != null) {
      file.startBlock(group.rows);
      group.store.flush();
      group.pages.flushToFileWriter(file);
      file.endBlock();
      group.store.close();
      group.pages.close();
      group = null;
    }
  }

  private final class RowGroup {
    final ColumnChunkPageWriteStore pages =
        new ColumnChunkPageWriteStore(
            compressor,
            schema,
            properties.getAllocator(),
            properties.getColumnIndexTruncateLength(),
            true);
    final ColumnWriteStore store = properties.newColumnWriteStore(schema, pages);
    final Shredder[] shredders = new Shredder[columns.size()];
    long rows;

    RowGroup() {
      Iterator<ColumnWriter> leaves =
          schema.getColumns().stream().map(store::getColumnWriter).iterator();
      for (int i = 0; i < shredders.length; i++) {
        shredders[i] = Shredder.of(columns.get(i).type(), 0, leaves);
      }
    }

    void write(Batch batch) {
      Vector[] vectors = batch.columns().toArray(Vector[]::new);
      for (int row = 0; row < batch.size(); row++) {
        for (int i = 0; i < shredders.length; i++) {
          shredders[i].write(vectors[i], row, 0, 0);
        }
        store.endRecord();
      }
      rows += batch.size();
    }
  }

  private record Compressor(CompressionCodec codec) implements BytesInputCompressor {
    @Override
    public BytesInput compress(BytesInput page) throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream(Math.toIntExact(page.size()));
      page.writeAllTo(bytes);
      return BytesInput.from(PageCodec.compress(codec, bytes.toByteArray()));
    }

    @Override
    public CompressionCodecName getCodecName() {
      return CompressionCodecName.fromParquet(codec);
    }

    @Override
    public void release() {}
  }

  private static final class Output extends PositionOutputStream implements OutputFile {
    private final FileOutputBuffer out;

    Output(FileOutputBuffer out) {
      this.out = out;
    }

    @Override
    public long getPos() {
      return out.position();
    }

    @Override
    public void write(int value) throws IOException {
      out.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
    }

    @Override
    public PositionOutputStream create(long blockSizeHint) {
      return this;
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSizeHint) {
      return this;
    }

    @Override
    public boolean supportsBlockSize() {
      return false;
    }

    @Override
    public long defaultBlockSize() {
      return 0;
    }
  }
}
