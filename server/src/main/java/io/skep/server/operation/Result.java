package io.skep.server.operation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.core.vector.BatchSink;
import io.skep.engine.spool.Spool;
import io.skep.engine.spool.SpoolSettings;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * A statement's rows. The statement never waits for its client: it writes to a spool, which the
 * client reads at its own pace, even while it is being written.
 */
final class Result implements BatchSink {
  /**
   * A result this large is handed over before its statement ends, as Hive does with a plain scan.
   */
  private static final long EARLY_BYTES = 4 << 20;

  private static final Duration RECHECK = Duration.ofSeconds(1);

  private final Spool spool;
  private final ResultQuota quota;
  private final long memoryLimit;
  private final CompletableFuture<Boolean> readable = new CompletableFuture<>();

  // The writer's side, guarded by this.
  private long countedBytes;
  private boolean complete;
  private @Nullable SkepException failure;
  private CompletableFuture<Boolean> change = new CompletableFuture<>();

  private final Object readerLock = new Object();
  private @Nullable BatchReader reader;
  private @Nullable Batch batch;
  private int row;
  private long position;

  Result(List<Type> types, Settings settings, ResultQuota quota) {
    this.quota = quota;
    this.memoryLimit = quota.memoryForNewResult();
    this.spool =
        new Spool(types, settings.with(SpoolSettings.MEMORY.key(), Long.toString(memoryLimit)));
  }

  @Override
  public void accept(Batch rows) {
    spool.accept(rows);
    synchronized (this) {
      throwIfFailed();
      long before = countedBytes;
      countedBytes = spool.bytes();
      quota.resize(before, countedBytes, memoryLimit);
      if (countedBytes >= EARLY_BYTES) {
        readable.complete(true);
      }
      signal();
    }
  }

  /** Done once the client should start to read, or learn of the failure. */
  CompletableFuture<Boolean> readable() {
    return readable;
  }

  long rows() {
    return spool.rows();
  }

  synchronized void complete() {
    complete = true;
    readable.complete(true);
    signal();
  }

  /** Frees the rows. Whoever reads or writes afterwards gets the first reason given. */
  synchronized void discard(SkepException reason) {
    if (failure == null) {
      failure = reason;
      spool.close();
      quota.resize(countedBytes, 0, memoryLimit);
      readable.complete(false);
      signal();
    }
  }

  /** Fills a page, waiting if no row is there yet. Only the last page of a result is ever empty. */
  Operation.Fetched read(Page page, boolean fromStart) {
    synchronized (readerLock) {
      if (fromStart) {
        reader = null;
        batch = null;
        position = 0;
      }
      long first = position;
      awaitRow();
      try {
        fill(page);
      } catch (SkepException closed) {
        throwIfFailed();
        throw closed;
      }
      return new Operation.Fetched(first, !isAtEnd());
    }
  }

  private void fill(Page page) {
    while (page.room() > 0 && position < spool.rows()) {
      if (batch == null) {
        reader = requireNonNullElseGet(reader, spool::reader);
        batch = requireNonNull(reader.next());
        row = 0;
      }
      int count = Math.min(page.room(), batch.size() - row);
      page.add(batch, row, count);
      position += count;
      row += count;
      if (row == batch.size()) {
        batch = null;
      }
    }
  }

  private void awaitRow() {
    while (true) {
      Future<?> next;
      synchronized (this) {
        throwIfFailed();
        if (complete || position < spool.rows()) {
          return;
        }
        next = change;
      }
      Waits.await(next, RECHECK);
    }
  }

  private synchronized boolean isAtEnd() {
    return complete && position == spool.rows();
  }

  private synchronized void throwIfFailed() {
    if (failure != null) {
      throw failure;
    }
  }

  private void signal() {
    change.complete(true);
    change = new CompletableFuture<>();
  }
}
