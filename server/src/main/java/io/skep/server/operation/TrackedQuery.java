package io.skep.server.operation;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.Cancellation;
import io.skep.core.task.Monitor;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One statement as its watchers see it. It outlives its result. Safe for use by many threads. */
public final class TrackedQuery {
  /**
   * How a statement ended.
   *
   * @param rows how many it returned or changed, or {@link Command#NO_ROW_COUNT}
   */
  public record Outcome(Instant ended, long rows, @Nullable SkepException failure) {
    public QueryState state() {
      return QueryState.after(failure);
    }
  }

  private static final int MAX_TEXT_LENGTH = 64 << 10;

  private final String id;
  private final UUID sessionId;
  private final Caller caller;
  private final String database;
  private final Instant started = Instant.now();
  private final Cancellation cancellation = new Cancellation();
  private final Monitor monitor = new Monitor();
  private final QueryLog log = new QueryLog();
  private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
  private volatile String text = "";
  private volatile boolean queued;

  TrackedQuery(String id, ClientSession client) {
    this.id = id;
    this.sessionId = client.session().id();
    this.caller = client.caller();
    this.database = client.session().database();
  }

  public String id() {
    return id;
  }

  public UUID sessionId() {
    return sessionId;
  }

  public Caller caller() {
    return caller;
  }

  public String database() {
    return database;
  }

  /** The statement without its secrets, cut short if it is very long. */
  public String text() {
    return text;
  }

  public Instant started() {
    return started;
  }

  public Monitor monitor() {
    return monitor;
  }

  public QueryLog log() {
    return log;
  }

  public Optional<Outcome> outcome() {
    return outcome.isDone() ? Optional.of(outcome.join()) : Optional.empty();
  }

  public QueryState state() {
    return outcome().map(Outcome::state).orElse(queued ? QueryState.QUEUED : QueryState.RUNNING);
  }

  public Duration elapsed() {
    return Duration.between(started, outcome().map(Outcome::ended).orElseGet(Instant::now));
  }

  /** Asks the statement to stop. One that is past its commit still finishes, and says so. */
  public void cancel(String why) {
    cancellation.cancel(new SkepException(ErrorCode.CANCELED, why));
  }

  /** Waits until the statement has ended, or this long. */
  public void awaitEnd(Duration limit) {
    Waits.await(outcome, limit);
  }

  Cancellation cancellation() {
    return cancellation;
  }

  void setText(String statement) {
    text = StatementText.forDisplay(statement, MAX_TEXT_LENGTH);
  }

  void setQueued(boolean waiting) {
    queued = waiting;
  }

  void end(Outcome how) {
    double progress = how.failure() == null ? 1 : monitor.progress();
    monitor.trackProgress(() -> progress);
    if (text.length() > MAX_TEXT_LENGTH) {
      // The history would otherwise keep every literal of a huge statement alive.
      monitor.showPlan(() -> "");
    }
    outcome.complete(how);
  }
}
