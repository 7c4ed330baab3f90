package io.skep.engine.duckdb;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.Cancellation;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The threads on which DuckDB is called. It recurses over a query on the native stack, where an
 * overflow would end the process, so they have far larger stacks than callers do.
 */
final class QueryThreads {
  /** Address space: only the pages that a query reaches take memory. */
  private static final long STACK_SIZE = 256L << 20;

  private static final long CANCEL_CHECK_MILLIS = 20;
  private static final long STOP_SECONDS = 10;
  private static final ScopedValue<Interrupter> CURRENT = ScopedValue.newInstance();

  private final ExecutorService pool = Executors.newCachedThreadPool(factory("skep-query-"));
  private final Set<Cancellation> running = ConcurrentHashMap.newKeySet();

  static ThreadFactory factory(String prefix) {
    return Thread.ofPlatform().name(prefix, 1).daemon().stackSize(STACK_SIZE).factory();
  }

  /** Starts work that nothing cancels. */
  <T> CompletableFuture<T> start(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, pool);
  }

  /** Does the work on a query thread, and returns only when it has ended, even if canceled. */
  <T> T call(Cancellation cancellation, Function<Interrupter, T> work) {
    if (CURRENT.isBound()) {
      return work.apply(CURRENT.get());
    }
    Interrupter interrupter = new Interrupter();
    running.add(cancellation);
    try {
      Future<T> result =
          pool.submit(
              () -> ScopedValue.where(CURRENT, interrupter).call(() -> work.apply(interrupter)));
      return await(result, cancellation, interrupter);
    } catch (RejectedExecutionException e) {
      throw stopping();
    } finally {
      running.remove(cancellation);
    }
  }

  boolean isIdle() {
    return running.isEmpty();
  }

  /** Cancels all work, and tells whether it has ended. */
  boolean stop() {
    pool.shutdown();
    running.forEach(cancellation -> cancellation.cancel(stopping()));
    try {
      return pool.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** DuckDB forgets an interrupt that comes just before a statement starts, so it is repeated. */
  private static <T> T await(Future<T> result, Cancellation cancellation, Interrupter interrupter) {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return result.get(CANCEL_CHECK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
          if (cancellation.isCanceled()) {
            interrupter.interrupt();
          }
        } catch (InterruptedException e) {
          interrupted = true;
          cancellation.cancel(new SkepException(ErrorCode.CANCELED, "The query was stopped"));
        } catch (ExecutionException e) {
          throw Failures.rethrown(requireNonNull(e.getCause()));
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static SkepException stopping() {
    return new SkepException(ErrorCode.CANCELED, "The server is stopping");
  }
}
