package io.skep.server.operation;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.engine.spool.SpoolSettings;
import java.util.concurrent.atomic.AtomicLong;

/** Counts what all open results take, on disk and in memory. Safe for use by many threads. */
public final class ResultQuota {
  private static final long MEMORY_PER_RESULT = 1 << 20;
  private static final int HEAP_FRACTION = 8;

  private final long quota;
  private final long memoryBudget = Runtime.getRuntime().maxMemory() / HEAP_FRACTION;
  private final long memoryPerResult;
  private final AtomicLong bytes = new AtomicLong();
  private final AtomicLong memory = new AtomicLong();

  ResultQuota(Settings settings) {
    this.quota = settings.get(OperationSettings.SPOOL_QUOTA);
    this.memoryPerResult = Math.min(MEMORY_PER_RESULT, settings.get(SpoolSettings.MEMORY));
  }

  public long usedBytes() {
    return bytes.get();
  }

  /** How much of a new result may stay in memory: none, once unread results fill their share. */
  long memoryForNewResult() {
    return memory.get() < memoryBudget ? memoryPerResult : 0;
  }

  /**
   * Notes that a result, which keeps its first {@code memoryLimit} bytes in memory, has changed
   * size.
   */
  void resize(long from, long to, long memoryLimit) {
    memory.addAndGet(Math.min(to, memoryLimit) - Math.min(from, memoryLimit));
    if (bytes.addAndGet(to - from) > quota && to > from && to > memoryPerResult) {
      throw new SkepException(
          ErrorCode.OUT_OF_RESOURCES,
          "Open results take more than %d MB (%s); close some, add a LIMIT, or write the rows to a table"
              .formatted(quota >> 20, OperationSettings.SPOOL_QUOTA.key()));
    }
  }
}
