package io.skep.engine.duckdb;

import io.skep.engine.duckdb.capi.NativeConnection;
import org.jspecify.annotations.Nullable;

/** Lets one thread stop the statement that another is running, and never a later user's. */
final class Interrupter {
  private @Nullable NativeConnection connection;

  synchronized void watch(@Nullable NativeConnection running) {
    connection = running;
  }

  synchronized void interrupt() {
    if (connection != null) {
      connection.interrupt();
    }
  }
}
