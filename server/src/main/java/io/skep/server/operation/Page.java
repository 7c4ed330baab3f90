package io.skep.server.operation;

import io.skep.core.vector.Batch;

/** One reply's worth of a result, as it is filled. */
public interface Page {
  /** How many rows to add next; 0 once the page is full. */
  int room();

  void add(Batch batch, int from, int count);
}
