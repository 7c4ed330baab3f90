package io.skep.core.catalog;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/**
 * The stored side of snapshot isolation. No call waits, and each is atomic across servers. A
 * table's write ids follow it when it is renamed and go when it is dropped.
 *
 * <p>A transaction that is not renewed in time counts as aborted from the moment that any call
 * notices, and can never commit. Using one that is not open fails with {@code CONCURRENT_CHANGE}.
 */
public interface Transactions {
  /** What a transaction did to a partition. */
  enum Operation {
    INSERT,
    /** Deleted or updated rows. */
    CHANGE,
    OVERWRITE;

    public boolean conflictsWith(Operation other) {
      return this == OVERWRITE || other == OVERWRITE || (this == CHANGE && other == CHANGE);
    }
  }

  /**
   * One entry of a transaction's write set.
   *
   * @param partition the partition's name; empty in a table that has none
   */
  record Write(TableName table, String partition, Operation operation) implements Serializable {}

  /** An open transaction, or an aborted one whose write ids are not yet forgotten. */
  record Summary(
      long id,
      boolean aborted,
      String user,
      String host,
      Instant started,
      Instant renewed,
      Set<TableName> read,
      Set<TableName> written)
      implements Serializable {}

  /** Opens a transaction, which sees in every table exactly what has been committed by now. */
  @AppliedOnce
  long begin(String user, String host, Duration timeout);

  /** Extends these transactions, and gives those of them that are still open. */
  List<Long> renew(List<Long> transactions, Duration timeout);

  /**
   * What a transaction sees of a table: the writes committed before it began, and its own. Until it
   * ends, the table's horizon stays at or below {@link WriteIds#settled} of the first answer. Fails
   * with {@code WRITE_CONFLICT} if the horizon is already above that.
   */
  WriteIds snapshot(long transaction, TableName table);

  /** What a transaction that began now would see of a table. It holds nothing back. */
  WriteIds committed(TableName table);

  /** The table's next write id. A transaction takes one for each statement that writes it. */
  @AppliedOnce
  long allocateWriteId(long transaction, TableName table);

  /**
   * Commits, unless a transaction that committed after this one began made a conflicting write to
   * one of the same partitions. Then this one is aborted, and the call fails with {@code
   * WRITE_CONFLICT}. Repeating a commit of writes that has succeeded succeeds.
   */
  void commit(long transaction, List<Write> writes);

  /** Aborts a transaction if it is open, and tells whether it was. */
  @AppliedOnce
  boolean abort(long transaction);

  List<Summary> list();

  /**
   * Raises a table's horizon as far towards {@code wanted} as its snapshots allow, and gives the
   * horizon. The cleaner may delete what a base or a merged delta at or below it has replaced.
   */
  long raiseHorizon(TableName table, long wanted);

  /** Forgets aborted write ids that have no files left. They then look like empty commits. */
  void forgetAborted(TableName table, Set<Long> writeIds);

  /** Stores a compaction, under a new id if its own is 0. Only recent finished ones are kept. */
  @AppliedOnce
  Compaction save(Compaction compaction);

  /** The compactions, oldest first. */
  List<Compaction> compactions();
}
