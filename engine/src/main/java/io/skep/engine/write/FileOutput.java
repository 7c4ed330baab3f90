package io.skep.engine.write;

import io.skep.core.vector.BatchSink;
import io.skep.warehouse.fs.Location;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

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

  /**
   * Leave for other processes to write the files, all with the table's own storage.
   *
   * @param directory where they must put them
   * @param adopt takes the files that are to be published; any others are deleted
   */
  record Delegation(Location directory, Consumer<List<StagedFile>> adopt) {}

  /** Nothing, if the rows must pass through {@link #open}. */
  default Optional<Delegation> delegate() {
    return Optional.empty();
  }
}
