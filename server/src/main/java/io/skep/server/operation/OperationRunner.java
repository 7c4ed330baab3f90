package io.skep.server.operation;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.Gate;
import io.skep.core.task.TaskContext;
import io.skep.core.task.Workers;
import io.skep.server.Services;
import io.skep.server.command.Command;
import io.skep.server.function.SessionResources;
import io.skep.server.session.Session;
import io.skep.server.session.Variables;
import io.skep.server.settings.SettingsCatalog;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Compiles statements on their callers' threads, and runs each on a thread of its own. */
public final class OperationRunner implements AutoCloseable {

  private static final Duration SYNCHRONOUS_POLL = Duration.ofSeconds(1);

  /**
   * How a client wants a statement run.
   *
   * @param overlay settings for this statement alone
   * @param timeout none unless positive
   */
  public record Terms(Map<String, String> overlay, Duration timeout, boolean asynchronous) {
    public static final Terms SYNCHRONOUS = new Terms(Map.of(), Duration.ZERO, false);
  }

  /** Compiles a statement whose variables have been replaced. */
  @FunctionalInterface
  public interface Compiler {
    Command compile(String statement, Session session, TaskContext task);
  }

  private final SessionManager sessions;
  private final QueryTracker queries;
  private final ScheduledExecutorService timer;
  private final Admission admission;
  private final ResultQuota quota;
  private final ExecutorService workers = Workers.pool("skep-query");

  public OperationRunner(
      Services services, SessionManager sessions, ScheduledExecutorService timer) {
    this.sessions = sessions;
    this.queries = services.queries();
    this.timer = timer;
    this.admission =
        new Admission(
            services.settings(), services.engine()::memoryPressure, InstantSource.system());
    this.quota = new ResultQuota(services.settings());
  }

  public ResultQuota quota() {
    return quota;
  }

  /** Starts a statement. It throws what compiling finds, and if synchronous what running does. */
  public Operation start(ClientSession client, String statement, Terms terms, Compiler compiler) {
    TrackedQuery query = queries.begin(client);
    Future<?> deadline = CompletableFuture.completedFuture(null);
    Operation operation = null;
    try {
      query.setText(statement);
      sessions.checkAccepting();
      client.checkOpen();
      Session session = client.session();
      TaskContext task = newTask(query, session, terms);
      deadline = scheduleTimeout(query, terms.timeout(), task.settings());
      String substituted = new Variables(session).substitute(statement, task.settings());
      if (!substituted.equals(statement)) {
        query.setText(substituted);
      }
      Command command = compiler.compile(substituted, session, task);
      operation = new Operation(client, query, command.columns(), task.settings(), quota);
      sessions.add(operation);
      submit(operation, command, task, deadline);
    } catch (RuntimeException | Error e) {
      deadline.cancel(false);
      SkepException failure = explain(e, query);
      if (operation != null) {
        sessions.close(operation);
      }
      queries.end(query, new TrackedQuery.Outcome(Instant.now(), Command.NO_ROW_COUNT, failure));
      throw failure;
    }
    if (!terms.asynchronous()) {
      awaitSuccess(operation);
    }
    return operation;
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }

  private TaskContext newTask(TrackedQuery query, Session session, Terms terms) {
    terms
        .overlay()
        .forEach(
            (key, value) -> SettingsCatalog.checkSession(key, value, session.serverSettings()));
    Settings settings =
        terms.overlay().isEmpty() ? session.settings() : session.settings().with(terms.overlay());
    return new TaskContext(
        query.id(),
        settings,
        query.cancellation(),
        query.log()::add,
        query.monitor(),
        bytes -> awaitTurn(query, bytes),
        SessionResources.of(session).code());
  }

  private Gate.Turn awaitTurn(TrackedQuery query, long inputBytes) {
    Runnable onWait =
        () -> {
          query.setQueued(true);
          query.log().add("Waiting for other queries to finish");
        };
    try {
      return admission.enter(query.caller().user(), inputBytes, query.cancellation(), onWait);
    } finally {
      query.setQueued(false);
    }
  }

  private Future<?> scheduleTimeout(TrackedQuery query, Duration asked, Settings settings) {
    Optional<Duration> shortest =
        Stream.of(asked, settings.get(OperationSettings.TIMEOUT))
            .filter(Duration::isPositive)
            .min(Comparator.naturalOrder());
    if (shortest.isEmpty()) {
      return CompletableFuture.completedFuture(null);
    }
    long millis = TimeUnit.MILLISECONDS.convert(shortest.get());
    String message =
        "Query timed out after %s seconds"
            .formatted(BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString());
    return timer.schedule(
        () -> query.cancellation().cancel(new SkepException(ErrorCode.TIMED_OUT, message)),
        millis,
        TimeUnit.MILLISECONDS);
  }

  private void submit(Operation operation, Command command, TaskContext task, Future<?> deadline) {
    workers.execute(
        () -> {
          TrackedQuery.Outcome outcome = run(operation, command, task);
          deadline.cancel(false);
          try {
            queries.end(operation.query(), outcome);
          } finally {
            SkepException failure = outcome.failure();
            if (failure == null) {
              operation.result().complete();
            } else {
              operation.result().discard(failure);
            }
          }
        });
  }

  private static TrackedQuery.Outcome run(Operation operation, Command command, TaskContext task) {
    TrackedQuery query = operation.query();
    query.log().add("Executing command(queryId=" + query.id() + ")");
    try {
      task.cancellation().check();
      long changed = command.run(task, operation.result());
      BigDecimal seconds = BigDecimal.valueOf(query.elapsed().toMillis(), 3);
      query
          .log()
          .add(
              "Completed executing command(queryId="
                  + query.id()
                  + "); Time taken: "
                  + seconds
                  + " seconds");
      return new TrackedQuery.Outcome(
          Instant.now(), operation.columns().isEmpty() ? changed : operation.result().rows(), null);
    } catch (RuntimeException | Error e) {
      return new TrackedQuery.Outcome(Instant.now(), Command.NO_ROW_COUNT, explain(e, query));
    }
  }

  /** Whatever breaks once a statement has been told to stop, the cause is that it was told to. */
  private static SkepException explain(Throwable fault, TrackedQuery query) {
    try {
      query.cancellation().check();
    } catch (SkepException reason) {
      return reason;
    }
    return Failures.explain(fault, query.id());
  }

  private void awaitSuccess(Operation operation) {
    while (!operation.state().hasEnded()) {
      operation.await(SYNCHRONOUS_POLL);
    }
    Optional<SkepException> failure =
        operation.query().outcome().map(TrackedQuery.Outcome::failure);
    if (failure.isPresent()) {
      sessions.close(operation);
      throw failure.get();
    }
  }
}
