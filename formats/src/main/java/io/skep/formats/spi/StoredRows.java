package io.skep.formats.spi;

import io.skep.core.vector.Vector;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one split, in the types that the file holds them in. */
public interface StoredRows extends Closeable {
  /** The vectors that each read fills: one for each projected column, null if the file lacks it. */
  List<@Nullable Vector> columns();

  /** Fills the vectors, which the caller has reset. Returns how many rows; 0 only at the end. */
  int read() throws IOException;

  /** Where the row, or the block that holds it, starts in the file. */
  long blockOffset(int row);

  default long firstRowNumber() {
    throw new UnsupportedOperationException("Only ORC numbers its rows");
  }

  /** Whether the fields of a stored struct meet the table's by name, or else by position. */
  default boolean matchesFieldsByName() {
    return false;
  }

  @Override
  default void close() throws IOException {}
}
