package io.skep.core.task;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Pools for work on statements. Their callers bound how much of it runs at once. */
public final class Workers {
  private static final long IDLE_SECONDS = 10;

  /** Syntax trees and plans are walked by code that recurses. */
  private static final long STACK_BYTES = 16 << 20;

  private Workers() {}

  /** The threads are the platform's, as calls into native code would pin virtual ones. */
  public static ExecutorService pool(String name) {
    return new ThreadPoolExecutor(
        0,
        Integer.MAX_VALUE,
        IDLE_SECONDS,
        TimeUnit.SECONDS,
        new SynchronousQueue<>(),
        Thread.ofPlatform().name(name + "-", 1).daemon().stackSize(STACK_BYTES).factory());
  }
}
