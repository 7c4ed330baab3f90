package io.skep.engine.scan;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Storage;
import io.skep.core.task.TaskContext;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.formats.Format;
import io.skep.formats.Formats;
import io.skep.formats.ReadSpec;
import io.skep.formats.Split;
import io.skep.formats.SplitReader;
import io.skep.formats.StorageFormats;
import io.skep.formats.acid.AcidFormat;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import io.skep.warehouse.fs.FileService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A scan's files, read through Skep's own formats with one part for each split. */
public final class FileSource implements RowSource {
  /** ROW_POSITION has the number of the split above this many bits, and that of the row below. */
  public static final int ROW_BITS = 36;

  private static final long BYTES_FOR_A_THREAD = 1 << 20;
  private static final long BYTES_LIKE_AN_OPEN = 16 << 10;
  private static final int TEXT_CELL_BYTES = 8;
  private static final int ENCODED_CELL_BYTES = 2;

  private record Part(ScanFile file, Format format, ReadSpec spec, Split split, int indexInFile) {}

  private final ScanFiles files;
  private final List<Part> parts = new ArrayList<>();
  private final LongAdder rowsRead = new LongAdder();

  public FileSource(ScanFiles files, FileService service, TaskContext task) {
    this.files = files;
    Function<ScanFile, ReadSpec> specs = files.specs(service, task);
    for (ScanFile file : files.files()) {
      task.cancellation().check();
      Format format =
          file.acid() != null
              ? file.acid()
              : Formats.of(files.scan().table(), file.storage(), task.code());
      ReadSpec spec = specs.apply(file);
      int first = parts.size();
      for (Split split : format.split(file.entry(), spec)) {
        parts.add(new Part(file, format, spec, split, parts.size() - first));
      }
    }
  }

  /** How many rows the readers have given so far. */
  public long rowsRead() {
    return rowsRead.sum();
  }

  @Override
  public List<Type> types() {
    return files.scan().outputs().stream().map(Symbol::type).toList();
  }

  @Override
  public int partCount() {
    return parts.size();
  }

  @Override
  public int parallelism() {
    long work = files.bytes() + parts.size() * BYTES_LIKE_AN_OPEN;
    return Math.clamp(work / BYTES_FOR_A_THREAD, 1, Math.max(1, parts.size()));
  }

  @Override
  public long estimatedRows() {
    long rows = 0;
    for (ScanFile file : files.files()) {
      Storage storage = file.storage();
      boolean text = storage.format().inputFormat().equals(StorageFormats.TEXT.inputFormat());
      long cells = file.entry().size() / (text ? TEXT_CELL_BYTES : ENCODED_CELL_BYTES);
      rows += 1 + cells / Math.max(1, storage.columns().size());
    }
    return rows;
  }

  @Override
  public BatchReader open(int part) {
    return open(part, part);
  }

  /** Deals the parts, in order, into slices of about this many bytes. */
  public List<ScanSlice> slices(long targetBytes) {
    List<ScanSlice> slices = new ArrayList<>();
    for (int end = 0; end < parts.size(); ) {
      int start = end;
      List<ScanFile> held = new ArrayList<>(List.of(parts.get(start).file()));
      for (long bytes = 0; end < parts.size() && bytes < targetBytes; end++) {
        Part part = parts.get(end);
        bytes += part.split().end() - part.split().start() + BYTES_LIKE_AN_OPEN;
        if (end > start && part.indexInFile() == 0) {
          held.add(part.file());
        }
      }
      int skipped = parts.get(start).indexInFile();
      ScanFiles some = new ScanFiles(files.scan(), List.of(), held);
      slices.add(new ScanSlice(some, skipped, skipped + end - start, start - skipped));
    }
    return slices;
  }

  /** Opens a part that has this number among all the parts of the scan. */
  BatchReader open(int part, int number) {
    return new Reader(parts.get(part), (long) number << ROW_BITS);
  }

  /** Adds partition and virtual columns to what the format reads. */
  private final class Reader implements BatchReader {
    private final Part part;
    private final SplitReader reader;
    private final Map<Scan.Source, LongVector> numbered = new HashMap<>();
    private final Map<Integer, Integer> readAt = new HashMap<>();
    private final Map<Scan.Source, RepeatedValue> constants = new HashMap<>();
    private long position;

    Reader(Part part, long firstPosition) {
      this.part = part;
      this.position = firstPosition;
      part.spec().projection().forEach(column -> readAt.put(column, readAt.size()));
      this.reader = part.format().open(part.split(), part.spec());
    }

    @Override
    public @Nullable Batch next() {
      Batch read = reader.next();
      if (read == null) {
        return null;
      }
      List<Vector> columns = new ArrayList<>();
      for (Scan.ScanColumn column : files.scan().columns()) {
        columns.add(column(column, read));
      }

      position += read.size();
      rowsRead.add(read.size());
      return new Batch(columns, read.size());
    }

    @Override
    public void close() {
      reader.close();
    }

    private Vector column(Scan.ScanColumn column, Batch read) {
      int rows = read.size();
      return switch (column.source()) {
        case Scan.DataColumn data -> read.column(requireNonNull(readAt.get(data.index())));
        case Scan.PartitionColumn partition ->
            constant(column, rows, part.file().partitionValues().get(partition.index()));
        case Scan.VirtualColumn virtual ->
            switch (virtual) {
              case INPUT_FILE_NAME -> constant(column, rows, part.file().entry().location().text());
              case BLOCK_OFFSET -> numbers(column, rows, reader::blockOffset);
              case ROW_ID -> read.column(requireNonNull(readAt.get(AcidFormat.ROW_ID)));
              case ROW_POSITION -> numbers(column, rows, row -> position + row);
            };
      };
    }

    private Vector constant(Scan.ScanColumn column, int rows, @Nullable Object value) {
      return constants
          .computeIfAbsent(column.source(), _ -> new RepeatedValue(column.symbol().type(), value))
          .column(rows);
    }

    private Vector numbers(Scan.ScanColumn column, int rows, IntToLongFunction value) {
      LongVector vector =
          numbered.computeIfAbsent(
              column.source(), _ -> (LongVector) Vector.create(column.symbol().type(), rows));
      vector.ensureCapacity(rows);
      for (int row = 0; row < rows; row++) {
        vector.values()[row] = value.applyAsLong(row);
      }
      return vector;
    }
  }
}
