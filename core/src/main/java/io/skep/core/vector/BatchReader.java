package io.skep.core.vector;

import org.jspecify.annotations.Nullable;

/** A stream of batches, read by one thread at a time. */
public interface BatchReader extends AutoCloseable {
  /** The next batch, valid until the next call and never empty; null at the end. */
  @Nullable Batch next();

  @Override
  void close();
}
