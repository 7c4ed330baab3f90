package io.skep.formats;

import io.skep.core.vector.BatchSink;

/**
 * Writes one file from batches of the storage's columns. Closing an unfinished file abandons it.
 */
public interface FileWriter extends BatchSink, AutoCloseable {
  /** About how large the file would be if it were finished now. */
  long estimatedSize();

  /** Completes the file. */
  void finish();

  @Override
  void close();
}
