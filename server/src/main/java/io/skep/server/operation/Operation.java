package io.skep.server.operation;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** A statement as its client holds it: a state to poll, rows and a log to fetch. */
public final class Operation {
  /**
   * Where a page lies in its result.
   *
   * @param hasMore false if no row can follow
   */
  public record Fetched(long firstRow, boolean hasMore) {}

  private static final Duration CANCEL_PATIENCE = Duration.ofSeconds(5);

  private final Handle handle = new Handle(UUID.randomUUID(), UUID.randomUUID());
  private final ClientSession client;
  private final TrackedQuery query;
  private final List<Column> columns;
  private final Settings settings;
  private final Result result;
  private final IdleClock idle = new IdleClock();
  private int logPosition;

  Operation(
      ClientSession client,
      TrackedQuery query,
      List<Column> columns,
      Settings settings,
      ResultQuota quota) {
    this.client = client;
    this.query = query;
    this.columns = List.copyOf(columns);
    this.settings = settings;
    this.result = new Result(columns.stream().map(Column::type).toList(), settings, quota);
  }

  public Handle handle() {
    return handle;
  }

  public ClientSession client() {
    return client;
  }

  public TrackedQuery query() {
    return query;
  }

  public List<Column> columns() {
    return columns;
  }

  /** The settings that the statement runs with. */
  public Settings settings() {
    return settings;
  }

  /** The statement's state, except that one whose first rows can be read counts as finished. */
  public QueryState state() {
    QueryState state = query.state();
    return !state.hasEnded() && result.readable().getNow(false) ? QueryState.FINISHED : state;
  }

  /** Waits until {@link #state} is final, or this long. */
  public void await(Duration limit) {
    Waits.await(result.readable(), limit);
  }

  public Fetched fetch(Page page, boolean fromStart) {
    return result.read(page, fromStart);
  }

  /** The lines that the client has not had yet. */
  public synchronized List<String> fetchLog(int maxLines, boolean fromStart) {
    List<String> lines = query.log().lines();
    int from = fromStart ? 0 : logPosition;
    logPosition = from + Math.min(maxLines, lines.size() - from);
    return lines.subList(from, logPosition);
  }

  /** Stops the statement, and gives it a moment so that the next poll tells how it ended. */
  public void cancel() {
    query.cancel("The client canceled the query");
    query.awaitEnd(CANCEL_PATIENCE);
  }

  Result result() {
    return result;
  }

  IdleClock idle() {
    return idle;
  }

  void close(String why) {
    query.cancel(why);
    result.discard(new SkepException(ErrorCode.CANCELED, why));
  }
}
