package io.skep.engine.duckdb;

import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.engine.duckdb.call.SlotPool;
import io.skep.engine.duckdb.capi.NativeConnection;
import io.skep.engine.duckdb.capi.NativeDatabase;
import io.skep.engine.duckdb.capi.NativeLibrary;
import io.skep.engine.sql.Nesting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.ThreadFactory;

/** An open database with its connections and functions. Safe for use by many threads. */
final class Instance implements AutoCloseable {
  private static final int MAX_IDLE_CONNECTIONS = 32;

  private final NativeDatabase database;
  private final SlotPool slots;
  private final long memoryLimit;

  private final BlockingDeque<NativeConnection> idle =
      new LinkedBlockingDeque<>(MAX_IDLE_CONNECTIONS);

  Instance(Settings settings, ThreadFactory workers) {
    Path state = settings.get(CoreSettings.STATE_DIRECTORY);
    Path cache = Path.of(System.getProperty("user.home"), ".cache", "skep");
    NativeLibrary.load(List.of(cache, state.resolve("lib")));
    memoryLimit = DuckDbSettings.memory(settings);
    int threads = DuckDbSettings.threads(settings);
    database = new NativeDatabase(options(SpillDirectory.choose(state)), threads, workers);
    slots = new SlotPool(database);
  }

  SlotPool slots() {
    return slots;
  }

  long memoryLimit() {
    return memoryLimit;
  }

  NativeConnection takeConnection() {
    NativeConnection connection = idle.poll();
    if (connection == null) {
      connection = database.connect();
      connection.query(
          "SET enable_progress_bar_print = false; SET enable_progress_bar = true", _ -> {});
    }
    return connection;
  }

  /** Keeps a connection whose statement ran to its end. */
  void giveBack(NativeConnection connection) {
    if (!idle.offerFirst(connection)) {
      connection.close();
    }
  }

  @Override
  public void close() {
    idle.forEach(NativeConnection::close);
    slots.close();
    database.close();
  }

  private Map<String, String> options(Path spill) {
    return Map.of(
        "memory_limit", memoryLimit + "B",
        "temp_directory", spill.toString(),
        "autoinstall_known_extensions", "false",
        "autoload_known_extensions", "false",
        // It stores nothing, so one query's internal error is no reason to fail all later ones.
        "disable_database_invalidation", "true",
        // A plan's node or expression becomes a few levels of SQL.
        "max_expression_depth", String.valueOf(10 * Nesting.LIMIT),
        // Gives freed memory back to the system, so that an idle server stays small.
        "allocator_background_threads", "true");
  }
}
