package io.skep.engine.scan;

import io.skep.core.type.Type;
import io.skep.core.vector.BatchReader;
import java.util.List;

/** Rows in numbered parts, which threads may read side by side and any number of times. */
public interface RowSource {
  List<Type> types();

  int partCount();

  /** How many threads the rows are worth. One thread keeps the order of a small table. */
  int parallelism();

  /** A guess, for ordering joins. */
  long estimatedRows();

  BatchReader open(int part);
}
