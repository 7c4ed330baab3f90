package io.skep.engine.run;

import io.skep.core.vector.BatchSink;

/** Where a fragment's rows go. Safe for use by many threads. Closing it frees what it holds. */
public interface FragmentSink extends BatchSink, AutoCloseable {

  long rows();

  /** Marks the end of the rows. */
  void finish();

  @Override
  void close();
}
