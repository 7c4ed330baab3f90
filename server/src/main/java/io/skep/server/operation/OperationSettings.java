package io.skep.server.operation;

import static io.skep.core.settings.Setting.Scope.SERVER;
import static io.skep.core.settings.Setting.Scope.SESSION;

import io.skep.core.settings.Setting;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** How statements share the server, and what is kept of them. */
public final class OperationSettings {
  public static final Setting<Duration> TIMEOUT =
      Setting.duration(
          "hive.query.timeout.seconds",
          "0s",
          TimeUnit.SECONDS,
          SESSION,
          "A statement is stopped after this long, or after the client's own timeout if that is shorter; 0 is never.");
  public static final Setting<Integer> LARGE_SLOTS =
      Setting.integer(
          "skep.queries.large.running", 4, SERVER, "How many large queries run at once.");
  public static final Setting<Integer> SMALL_SLOTS =
      Setting.integer(
          "skep.queries.small.running",
          16,
          SERVER,
          "How many small queries run at once, beside the large ones. One that has run for a second counts as large.");
  public static final Setting<Long> SMALL_INPUT =
      Setting.size(
          "skep.queries.small.input", "16mb", SERVER, "The most that a small query's files hold.");
  public static final Setting<Integer> QUEUE =
      Setting.integer(
          "skep.queries.max",
          1000,
          SERVER,
          "How many queries may be running or waiting; more are refused.");
  public static final Setting<Integer> QUEUE_PER_USER =
      Setting.integer("skep.queries.max.per.user", 250, SERVER, "The same, for one user.");
  public static final Setting<Integer> MEMORY_PERCENT =
      Setting.integer(
          "skep.queries.memory.percent",
          80,
          SERVER,
          "No further large query starts while this share of the engine's memory is in use.");
  public static final Setting<Long> SPOOL_QUOTA =
      Setting.size(
          "skep.results.quota",
          "64gb",
          SERVER,
          "The most that all open results may take together.");
  public static final Setting<Integer> HISTORY =
      Setting.integer(
          "hive.server2.webui.max.historic.queries",
          200,
          SERVER,
          "How many ended statements the web UI lists.");
  public static final Setting<Duration> AUDIT_RETENTION =
      Setting.duration(
          "skep.audit.retention",
          "90d",
          TimeUnit.DAYS,
          SERVER,
          "How long the audit log's daily files are kept; 0 keeps them all.");

  private OperationSettings() {}
}
