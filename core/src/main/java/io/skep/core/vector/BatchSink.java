package io.skep.core.vector;

/** Takes batches from one thread at a time. */
@FunctionalInterface
public interface BatchSink {
  /** The batch is valid only during the call. */
  void accept(Batch batch);
}
