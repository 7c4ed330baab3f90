package io.skep.engine.run;

import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import org.jspecify.annotations.Nullable;

/** Gives every batch to one sink, one at a time. */
final class OneStream implements FragmentSink {
  private final BatchSink sink;
  private final Runnable onFinish;
  private final Runnable onClose;
  private @Nullable RuntimeException failure;
  private long rows;

  OneStream(BatchSink sink) {
    this(sink, () -> {}, () -> {});
  }

  OneStream(BatchSink sink, Runnable onFinish, Runnable onClose) {
    this.sink = sink;
    this.onFinish = onFinish;
    this.onClose = onClose;
  }

  @Override
  public synchronized void accept(Batch batch) {
    // Threads that were waiting must not feed a sink that has failed, or hide why it did.
    if (failure != null) {
      throw failure;
    }
    // Counted first, since a sink that fails may have kept some of them.
    rows += batch.size();
    try {
      sink.accept(batch);
    } catch (RuntimeException e) {
      failure = e;
      throw e;
    }
  }

  @Override
  public synchronized long rows() {
    return rows;
  }

  @Override
  public synchronized void finish() {
    onFinish.run();
  }

  @Override
  public synchronized void close() {
    onClose.run();
  }
}
