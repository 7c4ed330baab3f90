package io.skep.jdbc;

import io.skep.jdbc.wire.RemoteOperation;
import io.skep.jdbc.wire.RemoteSession;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.SQLWarning;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One run of a statement: waiting for it, cancelling it, and its log. */
final class Execution {
  private static final Pattern WARNING = Pattern.compile("WARN\\w* *:? *");

  private final @Nullable ProgressListener listener;
  private final List<String> warnings = new ArrayList<>();
  private volatile @Nullable RemoteOperation operation;
  private volatile boolean canceled;

  Execution(@Nullable ProgressListener listener) {
    this.listener = listener;
  }

  /** Returns when the statement has finished. */
  RemoteOperation run(RemoteSession session, String sql, int timeoutSeconds) throws SQLException {
    RemoteOperation started = RemoteOperation.execute(session, sql, timeoutSeconds);
    operation = started;
    if (canceled) {
      // The request came while the server compiled, when there was nothing to name in it yet.
      started.cancel();
    }
    long start = System.nanoTime();
    boolean finished = false;
    while (!finished) {
      // Servers before Hive 2.1 ignore the timeout in the request.
      if (timeoutSeconds > 0
          && System.nanoTime() - start > TimeUnit.SECONDS.toNanos(timeoutSeconds + 1L)) {
        started.cancel();
        throw new SQLTimeoutException(
            "The query timed out after " + timeoutSeconds + " seconds", "HYT00");
      }
      if (Thread.currentThread().isInterrupted()) {
        started.cancel();
      }
      finished = started.poll(listener == null ? null : listener::progressed);
      if (listener != null) {
        readLog();
      }
    }
    return started;
  }

  void cancel() throws SQLException {
    canceled = true;
    RemoteOperation running = operation;
    if (running != null) {
      running.cancel();
    }
  }

  /** The warnings among the log's lines. The log is fetched only if someone asks. */
  @Nullable SQLWarning warnings() throws SQLException {
    readLog();
    SQLWarning first = null;
    for (int i = warnings.size() - 1; i >= 0; i--) {
      SQLWarning warning = new SQLWarning(warnings.get(i), "01000");
      warning.setNextWarning(first);
      first = warning;
    }
    return first;
  }

  void clearWarnings() throws SQLException {
    readLog();
    warnings.clear();
  }

  void close() {
    RemoteOperation open = operation;
    operation = null;
    if (open != null) {
      open.close();
    }
  }

  private void readLog() throws SQLException {
    RemoteOperation open = operation;
    if (open == null) {
      return;
    }
    for (String line : open.newLogLines()) {
      Matcher level = WARNING.matcher(line);
      if (level.lookingAt()) {
        warnings.add(line.substring(level.end()));
      }
      if (listener != null) {
        listener.logged(line);
      }
    }
  }
}
