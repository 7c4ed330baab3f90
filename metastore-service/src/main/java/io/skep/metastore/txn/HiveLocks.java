package io.skep.metastore.txn;

import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import io.skep.metastore.sql.WriteMode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;

/**
 * The locks that Hive's clients take among themselves, granted in the order of asking. One lasts as
 * long as its transaction or, if it has none, as its heartbeats.
 */
public final class HiveLocks {
  /** The transaction id of a lock that belongs to none. */
  public static final long NO_TRANSACTION = 0;

  /** Hive's modes. */
  public enum Mode {
    SHARED_READ,
    SHARED_WRITE,
    EXCL_WRITE,
    EXCLUSIVE;

    boolean conflictsWith(Mode other) {
      if (this == EXCLUSIVE || other == EXCLUSIVE) {
        return true;
      }
      return this != SHARED_READ
          && other != SHARED_READ
          && (this == EXCL_WRITE || other == EXCL_WRITE);
    }
  }

  /** A database, a table or a partition, in some mode. An empty name stands for all. */
  public record Component(Mode mode, String database, String table, String partition) {
    boolean conflictsWith(Component other) {
      return mode.conflictsWith(other.mode) && (bars(other) || other.bars(this));
    }

    /** A shared lock on a database keeps only the database itself in place. */
    private boolean bars(Component other) {
      if (!database.equals(other.database)) {
        return false;
      }
      if (table.isEmpty()) {
        return other.table.isEmpty() || mode == Mode.EXCLUSIVE;
      }
      return table.equals(other.table)
          && (partition.isEmpty() || partition.equals(other.partition));
    }
  }

  /** What a client asked for. */
  public record Request(List<Component> components, String user, String host, String agent) {}

  /** A lock that is held or awaited. */
  public record Held(long id, long transaction, Instant renewed, Request request) {
    /** Whether no earlier one of these locks is in this one's way. */
    public boolean isAcquiredAmong(List<Held> locks) {
      return locks.stream()
          .filter(
              other ->
                  other.id < id
                      && (transaction == NO_TRANSACTION || other.transaction != transaction))
          .flatMap(other -> other.request.components().stream())
          .noneMatch(theirs -> request.components().stream().anyMatch(theirs::conflictsWith));
    }
  }

  private final SqlDatabase sql;
  private final SqlTransactions transactions;
  private final Duration timeout;

  public HiveLocks(SqlDatabase sql, SqlTransactions transactions, Duration timeout) {
    this.sql = sql;
    this.transactions = transactions;
    this.timeout = timeout;
  }

  /** Joins the queue, and gives the lock's id. */
  public long enqueue(long transaction, Request request) {
    return sql.write(
        () -> {
          if (transaction != NO_TRANSACTION) {
            transactions.requireOpen(transaction);
          }
          long id = sql.next("lock");
          sql.update(
              "INSERT INTO skep_locks VALUES (?, ?, {now}, ?)",
              id,
              transaction,
              Json.write(request));
          return id;
        });
  }

  /** Extends a lock, and tells whether it is still there. */
  public boolean renew(long id) {
    return afterExpiry(
        () -> sql.update("UPDATE skep_locks SET renewed = {now} WHERE id = ?", id) > 0);
  }

  public void release(long id) {
    sql.write(WriteMode.PASSING, () -> sql.update("DELETE FROM skep_locks WHERE id = ?", id));
  }

  /** The live locks, oldest first. */
  public List<Held> list() {
    return afterExpiry(
        () ->
            sql.list(
                "SELECT id, transaction_id, renewed, document FROM skep_locks ORDER BY id",
                row ->
                    new Held(
                        row.getLong(1),
                        row.getLong(2),
                        Instant.ofEpochMilli(row.getLong(3)),
                        Json.read(row.getString(4), Request.class))));
  }

  private <T> T afterExpiry(Supplier<T> work) {
    return transactions.write(
        WriteMode.PASSING,
        () -> {
          sql.update(
              "DELETE FROM skep_locks WHERE transaction_id = ? AND renewed < {now} - ?",
              NO_TRANSACTION,
              timeout.toMillis());
          return work.get();
        });
  }
}
