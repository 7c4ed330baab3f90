package io.skep.engine.scan;

import io.skep.core.type.Type;
import io.skep.core.vector.BatchReader;
import io.skep.engine.spool.Spool;
import java.util.List;

/** The rows of a spool that is complete. */
public record SpoolSource(Spool spool) implements RowSource {
  private static final int BATCHES_IN_PART = 32;

  @Override
  public List<Type> types() {
    return spool.types();
  }

  @Override
  public int partCount() {
    return Math.ceilDiv(spool.batchCount(), BATCHES_IN_PART);
  }

  @Override
  public int parallelism() {
    return Math.max(1, partCount());
  }

  @Override
  public long estimatedRows() {
    return spool.rows();
  }

  @Override
  public BatchReader open(int part) {
    return spool.reader(part * BATCHES_IN_PART, (part + 1) * BATCHES_IN_PART);
  }
}
