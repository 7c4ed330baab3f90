package io.skep.system.storage;

import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs several clients side by side. */
public final class Clients {
  /** What one client does, given its number. */
  @FunctionalInterface
  public interface Work {
    void run(int client) throws Exception;
  }

  private Clients() {}

  /** Returns when all have finished, or throws the first failure. */
  public static void run(int count, Work work) throws InterruptedException, ExecutionException {
    ExecutorService threads =
        Executors.newThreadPerTaskExecutor(Thread.ofPlatform().daemon().factory());
    CompletionService<Integer> finished = new ExecutorCompletionService<>(threads);
    try {
      for (int i = 0; i < count; i++) {
        int client = i;
        Future<Integer> _ =
            finished.submit(
                () -> {
                  work.run(client);
                  return client;
                });
      }
      for (int i = 0; i < count; i++) {
        finished.take().get();
      }
    } finally {
      threads.shutdownNow();
    }
  }
}
