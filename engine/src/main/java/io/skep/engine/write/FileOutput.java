package io.skep.engine.write;

import io.skep.core.vector.BatchSink;

/** The staged files of one writing fragment. Safe for use by many threads. */
public interface FileOutput {
  /** One thread's stream of rows. Closing an unfinished stream abandons its files. */
  interface Writer extends BatchSink, AutoCloseable {
    void finish();

    @Override
    void close();
  }

  /** Opens a stream. Several may be open at once, unless the fragment has an ordering. */
  Writer open();
}
