package io.skep.core.catalog;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A request to compact one partition, and how far it has come.
 *
 * @param partition the partition's name; empty in a table that has none
 * @param worker the host that runs or ran it; empty before then
 * @param message why it failed, or what its cleaning waits for; often empty
 */
public record Compaction(
    long id,
    TableName table,
    String partition,
    boolean major,
    boolean automatic,
    State state,
    String worker,
    Instant requested,
    @Nullable Instant started,
    @Nullable Instant ended,
    String message)
    implements Serializable {
  /** Named as SHOW COMPACTIONS prints them. */
  public enum State {
    INITIATED,
    WORKING,
    READY_FOR_CLEANING,
    SUCCEEDED,
    FAILED,
    ABORTED;

    public boolean isFinished() {
      return this == SUCCEEDED || this == FAILED || this == ABORTED;
    }
  }

  public static Compaction request(
      TableName table, String partition, boolean major, boolean automatic) {
    return new Compaction(
        0, table, partition, major, automatic, State.INITIATED, "", Instant.now(), null, null, "");
  }

  public Compaction withId(long newId) {
    return new Compaction(
        newId, table, partition, major, automatic, state, worker, requested, started, ended,
        message);
  }

  public Compaction withTable(TableName newTable) {
    return new Compaction(
        id, newTable, partition, major, automatic, state, worker, requested, started, ended,
        message);
  }

  public Compaction startedBy(String host) {
    return new Compaction(
        id,
        table,
        partition,
        major,
        automatic,
        State.WORKING,
        host,
        requested,
        Instant.now(),
        null,
        "");
  }

  /** The record once the work itself is over, which is when {@code ended} is set. */
  public Compaction reached(State newState, String newMessage) {
    Instant end = ended == null ? Instant.now() : ended;
    return new Compaction(
        id,
        table,
        partition,
        major,
        automatic,
        newState,
        worker,
        requested,
        started,
        end,
        newMessage);
  }
}
