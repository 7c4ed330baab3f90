package io.skep.core.task;

import io.skep.core.code.UserCode;
import io.skep.core.settings.Settings;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * One running statement, as engines, readers and writers see it.
 *
 * @param queryId unique, and safe in a file name
 * @param log takes lines for the operation's log, from any thread
 * @param code the session's jars, for tables that name a class in them
 */
public record TaskContext(
    String queryId,
    Settings settings,
    Cancellation cancellation,
    Consumer<String> log,
    Monitor monitor,
    Gate gate,
    UserCode code) {
  /** A context that no one watches, and that never waits for its turn. */
  public TaskContext(
      String queryId, Settings settings, Cancellation cancellation, Consumer<String> log) {
    this(queryId, settings, cancellation, log, new Monitor(), Gate.OPEN, UserCode.NONE);
  }

  /** A context for work that no client waits for. */
  public static TaskContext detached(Settings settings) {
    return new TaskContext(UUID.randomUUID().toString(), settings, new Cancellation(), _ -> {});
  }
}
