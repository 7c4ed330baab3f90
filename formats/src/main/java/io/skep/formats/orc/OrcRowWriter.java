package io.skep.formats.orc;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Column;
import io.skep.core.vector.Batch;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.RowWriter;
import java.io.IOException;
import java.util.List;
import javax.security.auth.callback.Callback;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.CompressionKind;
import org.apache.orc.MemoryManager;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.impl.PhysicalFsWriter;
import org.apache.orc.impl.WriterImpl;
import org.apache.orc.impl.writer.WriterEncryptionVariant;
import org.jspecify.annotations.Nullable;

/**
 * Writes batches with orc-core, which takes its options from the table's {@code orc.*} properties.
 */
final class OrcRowWriter implements RowWriter {
  /** No larger than a split, so that every split has a stripe to read. */
  private static final String DEFAULT_STRIPE_SIZE = String.valueOf(32 << 20);

  /** The library walks every dictionary for an estimate, so it is not asked after each batch. */
  private static final int ROWS_PER_ESTIMATE = 10_000;

  private final @Nullable AcidEvents events;
  private final FileOutputBuffer out;
  private final OrcVectors vectors;
  private final VectorizedRowBatch rows;
  private final Writer writer;
  private long pendingBytes;
  private int rowsSinceEstimate;

  OrcRowWriter(FileOutputBuffer out, FormatOptions options, boolean writesEvents)
      throws IOException {
    if (options.find("orc.encrypt").isPresent()) {
      throw options.invalid("orc.encrypt", "Skep does not encrypt columns");
    }
    this.out = out;
    events = writesEvents ? new AcidEvents() : null;
    vectors = new OrcVectors(options.strict());
    TypeDescription schema = TypeDescription.createStruct();
    for (Column column : writesEvents ? AcidEvents.nest(options.columns()) : options.columns()) {
      schema.addField(column.name(), OrcVectors.describe(column.type()));
    }
    rows = schema.createRowBatch(TypeDescription.RowBatchVersion.USE_DECIMAL64, 1);
    OrcFile.WriterOptions settings =
        OrcFile.writerOptions(configuration(options))
            .setSchema(schema)
            .useUTCTimestamp(true)
            .setProlepticGregorian(true)
            .blockPadding(false)
            .memory(new FixedStripes());
    if (events != null) {
      settings.callback(new KeyIndexWriter(events));
    }
    PhysicalFsWriter physical =
        new PhysicalFsWriter(
            new FSDataOutputStream(out, null), settings, new WriterEncryptionVariant[0]);
    if (settings.getCompress() == CompressionKind.ZLIB
        && settings.getCompressionStrategy() == OrcFile.CompressionStrategy.SPEED) {
      FastZlib codec = new FastZlib();
      physical.getStreamOptions().withCodec(codec, codec.getDefaultOptions());
    }
    settings.physicalWriter(physical);
    writer = new WriterImpl(null, new Path("table"), settings);
  }

  private static Configuration configuration(FormatOptions options) {
    Configuration configuration = new Configuration(false);
    configuration.setRestrictSystemProperties(true);
    configuration.set("orc.stripe.size", DEFAULT_STRIPE_SIZE);
    configuration.set("orc.dictionary.implementation", "hash");
    options.storage().format().serdeProperties().forEach(configuration::set);
    options.table().properties().forEach(configuration::set);
    configuration.set("orc.compress", OrcFormat.codec(options));
    return configuration;
  }

  @Override
  public void write(Batch batch) throws IOException {
    int size = batch.size();
    if (size == 0) {
      return;
    }
    List<Vector> columns = batch.columns();
    if (events == null) {
      vectors.copyAll(columns, size, rows.cols);
    } else {
      events.note(batch);
      int first = AcidEvents.COLUMNS.size();
      vectors.copyAll(columns.subList(0, first), size, rows.cols);
      StructColumnVector row = (StructColumnVector) rows.cols[first];
      row.ensureSize(size, false);
      row.noNulls = true;
      for (int i = 0; i < size; i++) {
        row.isNull[i] = ((LongVector) columns.getFirst()).values()[i] == AcidEvents.DELETE;
        row.noNulls &= !row.isNull[i];
      }
      vectors.copyAll(columns.subList(first, columns.size()), size, row.fields);
    }
    rows.size = size;
    long before = out.position();
    writer.addRowBatch(rows);
    rowsSinceEstimate += size;
    if (rowsSinceEstimate >= ROWS_PER_ESTIMATE || pendingBytes == 0 || out.position() != before) {
      pendingBytes = writer.estimateMemory();
      rowsSinceEstimate = 0;
    }
  }

  @Override
  public long pendingBytes() {
    return pendingBytes;
  }

  @Override
  public void finish() throws IOException {
    writer.close();
  }

  /**
   * Whoever opens the writers bounds their memory, so a stripe is never cut short for another's.
   */
  private static final class FixedStripes implements MemoryManager {
    @Override
    public void addWriter(Path path, long requestedAllocation, Callback callback) {}

    @Override
    public void removeWriter(Path path) {}

    @Override
    @SuppressWarnings("deprecation") // The interface still requires it.
    public void addedRow(int rows) {}
  }

  private record KeyIndexWriter(AcidEvents events) implements OrcFile.WriterCallback {
    @Override
    public void preStripeWrite(OrcFile.WriterContext context) {
      events.endStripe();
    }

    @Override
    public void preFooterWrite(OrcFile.WriterContext context) {
      events
          .metadata()
          .forEach((key, value) -> context.getWriter().addUserMetadata(key, UTF_8.encode(value)));
    }
  }
}
