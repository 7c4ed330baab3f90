package io.skep.metastore.txn;

import io.skep.core.catalog.WriteIds;
import io.skep.metastore.sql.SqlDatabase;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Each table's write ids, its horizon, and the snapshots that hold the horizon back. */
final class WriteIdStore {
  private record Row(long writeId, long transaction, TransactionState state, long stamp) {}

  private final SqlDatabase sql;

  WriteIdStore(SqlDatabase sql) {
    this.sql = sql;
  }

  WriteIds seenBy(long tableId, long transaction) {
    return writeIds(
        tableId,
        row ->
            row.transaction() == transaction
                || (row.state() == TransactionState.COMMITTED && row.stamp() < transaction));
  }

  WriteIds committedAmong(long tableId, LongPredicate transactions) {
    return writeIds(
        tableId,
        row -> row.state() == TransactionState.COMMITTED && transactions.test(row.transaction()));
  }

  long allocate(long tableId, long transaction) {
    long writeId = watermark(tableId, "last_write_id") + 1;
    setWatermark(tableId, "last_write_id", writeId);
    sql.update("INSERT INTO skep_write_ids VALUES (?, ?, ?)", tableId, writeId, transaction);
    return writeId;
  }

  Optional<Long> find(long tableId, long transaction) {
    return sql
        .numbers(
            "SELECT write_id FROM skep_write_ids WHERE transaction_id = ? AND table_id = ?",
            transaction,
            tableId)
        .stream()
        .findFirst();
  }

  boolean hasAny(long transaction) {
    return sql.exists("SELECT 1 FROM skep_write_ids WHERE transaction_id = ?", transaction);
  }

  /** Only a transaction's first snapshot of a table counts. */
  void pin(long transaction, long tableId, long settled) {
    sql.update(
        "{insertIfAbsent} INTO skep_snapshots VALUES (?, ?, ?)", transaction, tableId, settled);
  }

  long horizon(long tableId) {
    return watermark(tableId, "horizon");
  }

  long raiseHorizon(long tableId, long wanted) {
    long allowed = Math.min(wanted, committedAmong(tableId, _ -> true).settled());
    for (long settled :
        sql.numbers("SELECT settled FROM skep_snapshots WHERE table_id = ?", tableId)) {
      allowed = Math.min(allowed, settled);
    }
    long horizon = Math.max(horizon(tableId), allowed);
    setWatermark(tableId, "horizon", horizon);
    return horizon;
  }

  void forgetAborted(long tableId, Set<Long> writeIds) {
    sql.batch(
        "DELETE FROM skep_write_ids WHERE table_id = ? AND write_id = ?",
        committedAmong(tableId, _ -> true).aborted().stream().filter(writeIds::contains).toList(),
        writeId -> List.of(tableId, writeId));
  }

  void adopt(long tableId, WriteIds state, long abortedTransaction) {
    setWatermark(tableId, "last_write_id", state.highWatermark());
    sql.batch(
        "INSERT INTO skep_write_ids VALUES (?, ?, ?)",
        Stream.concat(state.aborted().stream(), state.open().stream()).toList(),
        writeId -> List.of(tableId, writeId, abortedTransaction));
  }

  private WriteIds writeIds(long tableId, Predicate<Row> seen) {
    Set<Long> open = new HashSet<>();
    Set<Long> aborted = new HashSet<>();
    List<Row> rows =
        sql.list(
            """
            SELECT w.write_id, t.id, t.state, t.stamp
            FROM skep_write_ids w CROSS JOIN skep_transactions t ON t.id = w.transaction_id
            WHERE w.table_id = ?
            """,
            row ->
                new Row(
                    row.getLong(1),
                    row.getLong(2),
                    TransactionState.valueOf(row.getString(3)),
                    row.getLong(4)),
            tableId);
    for (Row row : rows) {
      if (row.state() == TransactionState.ABORTED) {
        aborted.add(row.writeId());
      } else if (!seen.test(row)) {
        open.add(row.writeId());
      }
    }
    return new WriteIds(watermark(tableId, "last_write_id"), open, aborted);
  }

  private long watermark(long tableId, String column) {
    return sql
        .numbers("SELECT " + column + " FROM skep_watermarks WHERE table_id = ?", tableId)
        .stream()
        .findFirst()
        .orElse(0L);
  }

  private void setWatermark(long tableId, String column, long value) {
    sql.update("{insertIfAbsent} INTO skep_watermarks VALUES (?, 0, 0)", tableId);
    sql.update("UPDATE skep_watermarks SET " + column + " = ? WHERE table_id = ?", value, tableId);
  }
}
