package io.skep.formats.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.vector.Batch;
import io.skep.formats.FormatSettings;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.RowWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.format.Util;

/** Writes batches column by column, in version 1 pages, which every reader understands. */
final class ParquetRowWriter implements RowWriter {
  private static final byte[] MAGIC = "PAR1".getBytes(UTF_8);
  private static final int DEFAULT_ROW_GROUP_SIZE = 32 << 20;

  /** Hive converts INT96 from the writer's zone only if the writer's name starts in this way. */
  private static final String CREATED_BY = "parquet-mr-skep version 1.0.0 (build skep)";

  /** Engines give a row group to each thread, so very small rows must not fill one. */
  private static final int MAX_GROUP_ROWS = 1 << 20;

  private final FileOutputBuffer out;
  private final Shredder shredder;
  private final int rowGroupSize;
  private final List<RowGroup> groups = new ArrayList<>();
  private long groupRows;

  ParquetRowWriter(FileOutputBuffer out, FormatOptions options) throws IOException {
    this.out = out;
    shredder = new Shredder(options);
    rowGroupSize = options.count("parquet.block.size", DEFAULT_ROW_GROUP_SIZE);
    out.write(MAGIC);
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
    shredder.write(batch);
    groupRows += batch.size();
    if (pendingBytes() >= rowGroupSize || groupRows >= MAX_GROUP_ROWS) {
      endRowGroup();
    }
  }

  @Override
  public long pendingBytes() {
    return shredder.leaves().stream().mapToLong(ChunkWriter::pendingBytes).sum();
  }

  private void endRowGroup() throws IOException {
    if (groupRows == 0) {
      return;
    }
    long start = out.position();
    RowGroup group = new RowGroup().setNum_rows(groupRows).setFile_offset(start);
    long size = 0;
    for (int i = 0; i < shredder.leaves().size(); i++) {
      group.addToColumns(shredder.leaves().get(i).flush(out));
      size += Footer.chunk(group, i).getTotal_uncompressed_size();
    }
    groups.add(group.setTotal_byte_size(size).setTotal_compressed_size(out.position() - start));
    groupRows = 0;
  }

  @Override
  public void finish() throws IOException {
    endRowGroup();
    long rows = groups.stream().mapToLong(RowGroup::getNum_rows).sum();
    FileMetaData footer =
        new FileMetaData(1, shredder.schema(), rows, groups).setCreated_by(CREATED_BY);
    shredder
        .leaves()
        .forEach(_ -> footer.addToColumn_orders(ColumnOrder.TYPE_ORDER(new TypeDefinedOrder())));
    footer.setKey_value_metadata(
        List.of(
            new KeyValue(WriterClock.TIME_ZONE).setValue(ZoneId.systemDefault().getId()),
            new KeyValue(WriterClock.PROLEPTIC).setValue("true"),
            new KeyValue(WriterClock.LEGACY_ZONE_RULES).setValue("false")));
    long start = out.position();
    Util.writeFileMetaData(footer, out);
    out.write(
        ByteBuffer.allocate(Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(Math.toIntExact(out.position() - start))
            .array());
    out.write(MAGIC);
  }
}
