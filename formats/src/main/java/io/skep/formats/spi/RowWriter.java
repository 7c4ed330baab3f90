package io.skep.formats.spi;

import io.skep.core.vector.Batch;
import java.io.IOException;

/** Encodes batches into one file's stream. */
public interface RowWriter {
  void write(Batch batch) throws IOException;

  /** About how many bytes the rows that are held back will take in the file. */
  long pendingBytes();

  void finish() throws IOException;

  /** Frees what the garbage collector would not. Whatever is written from now on is dropped. */
  default void abandon() throws IOException {}
}
