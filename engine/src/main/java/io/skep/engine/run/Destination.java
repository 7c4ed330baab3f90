package io.skep.engine.run;

import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;

/** Where a fragment's rows go. Safe for use by many threads. Closing it frees what it holds. */
public interface Destination extends BatchSink, AutoCloseable {
  /** Takes rows that must stay with the others of the same stream, numbered from 0. */
  default void accept(Batch batch, int stream) {
    accept(batch);
  }

  long rows();

  /** Marks the end of the rows. */
  void finish();

  @Override
  void close();
}
