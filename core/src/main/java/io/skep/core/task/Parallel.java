package io.skep.core.task;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Does independent pieces of work side by side. */
public final class Parallel {
  private Parallel() {}

  /** Uses one thread for each core. */
  public static <T> void forEach(List<T> pieces, Consumer<T> work) {
    forEach(pieces, Runtime.getRuntime().availableProcessors(), work);
  }

  /** Returns when no piece is running any more. The first failure stops those not yet begun. */
  public static <T> void forEach(List<T> pieces, int mostThreads, Consumer<T> work) {
    int threads = Math.min(pieces.size(), mostThreads);
    if (threads <= 1) {
      pieces.forEach(work);
      return;
    }
    AtomicInteger next = new AtomicInteger();
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    Runnable worker =
        () -> {
          try {
            for (int i = next.getAndIncrement();
                i < pieces.size() && failure.get() == null;
                i = next.getAndIncrement()) {
              work.accept(pieces.get(i));
            }
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
          }
        };
    try (ExecutorService helpers =
        Executors.newThreadPerTaskExecutor(
            Thread.ofPlatform().name("parallel-", 1).daemon().factory())) {
      for (int i = 1; i < threads; i++) {
        helpers.execute(worker);
      }
      worker.run();
    }
    switch (failure.get()) {
      case RuntimeException e -> throw e;
      case Error e -> throw e;
      case null, default -> {}
    }
  }
}
