package io.skep.engine.duckdb.capi;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadFactory;

/** A DuckDB instance with no file. Its tasks run on threads that the caller makes. */
public final class NativeDatabase implements AutoCloseable {
  private final long handle;
  private final long tasks;
  private final List<Thread> workers = new ArrayList<>();

  /** The thread that runs a query works on it too, so there is one worker fewer than threads. */
  public NativeDatabase(Map<String, String> options, int threads, ThreadFactory factory) {
    Map<String, String> all = new LinkedHashMap<>(options);
    all.put("threads", String.valueOf(threads));
    all.put("external_threads", String.valueOf(threads));
    handle = open(all);
    tasks = Api.CREATE_TASK_STATE.call(handle);
    for (int i = 1; i < threads; i++) {
      workers.add(factory.newThread(() -> Api.EXECUTE_TASKS_STATE.call(tasks)));
    }
    workers.forEach(Thread::start);
  }

  public NativeConnection connect() {
    try (Scratch scratch = new Scratch()) {
      long connection = scratch.longs(0);
      Api.CONNECT.require(handle, connection);
      return new NativeConnection(Memory.getLong(connection));
    }
  }

  /** Closes the database. No query may be running. */
  @Override
  public void close() {
    try {
      for (Thread worker : workers) {
        // A worker that had not yet begun when the signal was given would sleep through it.
        do {
          Api.FINISH_EXECUTION.call(tasks);
        } while (!worker.join(Duration.ofMillis(10)));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return;
    }
    Api.DESTROY_TASK_STATE.call(tasks);
    Api.CLOSE.destroy(handle);
  }

  private static long open(Map<String, String> options) {
    try (Scratch scratch = new Scratch()) {
      long config = scratch.longs(0);
      long database = scratch.longs(0);
      long error = scratch.longs(0);
      Api.CREATE_CONFIG.require(config);
      try {
        options.forEach(
            (name, value) ->
                Api.SET_CONFIG.require(
                    Memory.getLong(config), scratch.string(name), scratch.string(value)));
        if (!Api.OPEN_EXT.succeeds(0, database, Memory.getLong(config), error)) {
          throw new DuckDbException(Memory.getLong(error));
        }
        return Memory.getLong(database);
      } finally {
        Api.FREE.call(Memory.getLong(error));
        Api.DESTROY_CONFIG.call(config);
      }
    }
  }
}
