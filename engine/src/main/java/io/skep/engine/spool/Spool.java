package io.skep.engine.spool;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.core.vector.BatchSink;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rows that are written once and read any number of times, also while they are being written. Safe
 * for use by many threads.
 */
public final class Spool implements BatchSink, AutoCloseable {
  private sealed interface Block {}

  private record InMemory(byte[] bytes) implements Block {}

  private record OnDisk(SpillFile file, long offset, int length) implements Block {}

  /** Keeps an array from one batch to the next, as filling new memory costs more than the copy. */
  private static final class Scratch {
    private static final int MAX_KEPT = 1 << 20;

    private byte[] kept = {};

    byte[] atLeast(int length) {
      if (length > MAX_KEPT) {
        return new byte[length];
      }
      if (length > kept.length) {
        kept = new byte[length + length / 8];
      }
      return kept;
    }
  }

  private final List<Type> types;
  private final long memoryLimit;
  private final Supplier<Path> directory;
  private final List<Block> blocks = new ArrayList<>();

  /** Also the writers' lock, so that readers do not wait while a batch is being written. */
  private final Scratch writing = new Scratch();

  private @Nullable SpillFile file;
  private long rows;
  private long bytes;
  private boolean closed;

  public Spool(List<Type> types, Settings settings) {
    this.types = List.copyOf(types);
    this.memoryLimit = settings.get(SpoolSettings.MEMORY);
    this.directory = () -> settings.get(CoreSettings.STATE_DIRECTORY).resolve("tmp");
  }

  public List<Type> types() {
    return types;
  }

  public synchronized long rows() {
    return rows;
  }

  /** How much the rows take, in memory and on disk together. */
  public synchronized long bytes() {
    return bytes;
  }

  public synchronized int batchCount() {
    return blocks.size();
  }

  /** Appends a copy of the batch. Readers get it back as one batch. */
  @Override
  public void accept(Batch batch) {
    if (batch.size() == 0) {
      return;
    }
    synchronized (writing) {
      int length = BatchEncoder.size(batch);
      SpillFile target = fileFor(length);
      byte[] encoded = target == null ? new byte[length] : writing.atLeast(length);
      BatchEncoder.encode(batch, encoded);
      add(
          target == null
              ? new InMemory(encoded)
              : new OnDisk(target, target.append(encoded, length), length),
          batch.size(),
          length);
    }
  }

  /** Reads from the first row. Having given null, the reader goes on if more rows are appended. */
  public BatchReader reader() {
    return reader(0, Integer.MAX_VALUE);
  }

  /** Reads the batches numbered from {@code first} up to but not including {@code end}. */
  public BatchReader reader(int first, int end) {
    return new Reader(first, end);
  }

  /** Frees the memory and the file. */
  @Override
  public synchronized void close() {
    closed = true;
    blocks.clear();
    if (file != null) {
      file.close();
    }
  }

  /** The file that takes the next batch; null while there is room in memory. */
  private synchronized @Nullable SpillFile fileFor(int length) {
    checkOpen();
    if (file == null && bytes + length > memoryLimit) {
      file = SpillFile.create(directory.get());
    }
    return file;
  }

  private synchronized void add(Block block, int size, int length) {
    checkOpen();
    blocks.add(block);
    rows += size;
    bytes += length;
  }

  private synchronized @Nullable Block block(int index) {
    checkOpen();
    return index < blocks.size() ? blocks.get(index) : null;
  }

  private void checkOpen() {
    if (closed) {
      throw new SkepException(ErrorCode.CANCELED, "The result has been closed");
    }
  }

  private final class Reader implements BatchReader {
    private final int end;
    private final Batch batch = Batch.create(types, 0);
    private final Scratch reading = new Scratch();
    private int position;

    Reader(int first, int end) {
      this.position = first;
      this.end = end;
    }

    @Override
    public @Nullable Batch next() {
      Block block = position < end ? block(position) : null;
      if (block == null) {
        return null;
      }
      position++;
      BatchDecoder.decode(
          switch (block) {
            case InMemory memory -> memory.bytes();
            case OnDisk disk ->
                disk.file().read(disk.offset(), disk.length(), reading.atLeast(disk.length()));
          },
          batch);
      return batch;
    }

    @Override
    public void close() {}
  }
}
