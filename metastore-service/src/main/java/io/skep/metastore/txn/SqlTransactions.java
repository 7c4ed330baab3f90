package io.skep.metastore.txn;

import io.skep.core.catalog.Compaction;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.WriteIds;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.sql.SqlDatabase;
import io.skep.metastore.sql.WriteMode;
import io.skep.metastore.store.TableIds;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Snapshot isolation in SQL. Writers take turns, so each call sees and leaves a consistent state.
 * Only write ids and commits of writes are synced to disk: whatever else a power cut loses expires.
 */
public final class SqlTransactions implements Transactions {
  /** How long a committed transaction is remembered, so that its commit can be repeated. */
  private static final Duration COMMIT_MEMORY = Duration.ofMinutes(10);

  private static final int BEGINS_BETWEEN_PRUNES = 64;

  private final SqlDatabase sql;
  private final WriteIdStore writeIds;
  private final WriteSets writeSets;
  private final CompactionStore compactions;

  public SqlTransactions(SqlDatabase sql) {
    this.sql = sql;
    writeIds = new WriteIdStore(sql);
    writeSets = new WriteSets(sql);
    compactions = new CompactionStore(sql);
  }

  @Override
  public long begin(String user, String host, Duration timeout) {
    return write(
        WriteMode.PASSING,
        () -> {
          long id = insert(TransactionState.OPEN, user, host, timeout);
          if (id % BEGINS_BETWEEN_PRUNES == 0) {
            prune();
          }
          return id;
        });
  }

  @Override
  public List<Long> renew(List<Long> transactions, Duration timeout) {
    return write(
        WriteMode.PASSING,
        () -> {
          List<Long> open = new ArrayList<>();
          for (List<Long> chunk : SqlDatabase.chunks(transactions)) {
            String where =
                " WHERE state = 'OPEN' AND id IN (" + SqlDatabase.placeholders(chunk.size()) + ")";
            sql.update(
                "UPDATE skep_transactions SET renewed = {now}, expires = {now} + ?" + where,
                timeout.toMillis(),
                chunk);
            open.addAll(sql.numbers("SELECT id FROM skep_transactions" + where, chunk));
          }
          return open;
        });
  }

  @Override
  public WriteIds snapshot(long transaction, TableName table) {
    return write(
        WriteMode.PASSING,
        () -> {
          requireOpen(transaction);
          long tableId = tableId(table);
          WriteIds seen = writeIds.seenBy(tableId, transaction);
          if (writeIds.horizon(tableId) > seen.settled()) {
            throw new SkepException(
                ErrorCode.WRITE_CONFLICT,
                table
                    + " has been compacted and cleaned since transaction "
                    + transaction
                    + " began");
          }
          writeIds.pin(transaction, tableId, seen.settled());
          return seen;
        });
  }

  @Override
  public WriteIds committed(TableName table) {
    return committedAmong(table, _ -> true);
  }

  /** What a reader sees who counts only these transactions' commits, as Hive's clients do. */
  public WriteIds committedAmong(TableName table, LongPredicate transactions) {
    return write(WriteMode.PASSING, () -> writeIds.committedAmong(tableId(table), transactions));
  }

  /** Keeps the cleaner from what is committed to a table now, until the transaction ends. */
  public void pin(long transaction, TableName table) {
    write(
        WriteMode.PASSING,
        () -> {
          requireOpen(transaction);
          long tableId = tableId(table);
          writeIds.pin(transaction, tableId, writeIds.committedAmong(tableId, _ -> true).settled());
          return true;
        });
  }

  @Override
  public long allocateWriteId(long transaction, TableName table) {
    return write(
        WriteMode.DURABLE,
        () -> {
          requireOpen(transaction);
          return writeIds.allocate(tableId(table), transaction);
        });
  }

  /** Hive's rule, by which a transaction has one write id in a table however often it asks. */
  public long soleWriteId(long transaction, TableName table) {
    return write(
        WriteMode.DURABLE,
        () -> {
          requireOpen(transaction);
          long tableId = tableId(table);
          return writeIds
              .find(tableId, transaction)
              .orElseGet(() -> writeIds.allocate(tableId, transaction));
        });
  }

  /** Adds to a transaction's write set ahead of its commit, as Hive's clients do. */
  public void declare(long transaction, List<Write> writes) {
    write(
        WriteMode.DURABLE,
        () -> {
          requireOpen(transaction);
          writes.stream()
              .collect(Collectors.groupingBy(Write::table))
              .forEach((table, own) -> writeSets.add(transaction, tableId(table), own));
          return true;
        });
  }

  @Override
  public void commit(long transaction, List<Write> writes) {
    WriteMode mode = writeIds.hasAny(transaction) ? WriteMode.DURABLE : WriteMode.PASSING;
    // The refusal is thrown outside, so that the abort that goes with it is stored.
    Optional<String> refusal =
        write(
            mode,
            () -> {
              if (state(transaction).equals(Optional.of(TransactionState.COMMITTED))) {
                return Optional.<String>empty();
              }
              requireOpen(transaction);
              Optional<String> problem =
                  addWrites(transaction, writes).or(() -> writeSets.conflict(transaction));
              end(
                  transaction,
                  problem.isEmpty() ? TransactionState.COMMITTED : TransactionState.ABORTED);
              return problem;
            });
    if (refusal.isPresent()) {
      throw new SkepException(
          ErrorCode.WRITE_CONFLICT,
          "Transaction " + transaction + " was aborted: " + refusal.get());
    }
  }

  @Override
  public boolean abort(long transaction) {
    return write(
        WriteMode.PASSING,
        () -> {
          boolean open = state(transaction).equals(Optional.of(TransactionState.OPEN));
          if (open) {
            end(transaction, TransactionState.ABORTED);
          }
          return open;
        });
  }

  @Override
  public List<Summary> list() {
    return write(
        WriteMode.PASSING,
        () -> {
          Map<Long, Set<TableName>> read = tablesByTransaction("skep_snapshots");
          Map<Long, Set<TableName>> written = tablesByTransaction("skep_write_ids");
          return sql
              .list(
                  "SELECT id, state, user_name, host, started, renewed FROM skep_transactions WHERE state IN ('OPEN', 'ABORTED') ORDER BY id",
                  row ->
                      new Summary(
                          row.getLong(1),
                          TransactionState.valueOf(row.getString(2)) == TransactionState.ABORTED,
                          row.getString(3),
                          row.getString(4),
                          Instant.ofEpochMilli(row.getLong(5)),
                          Instant.ofEpochMilli(row.getLong(6)),
                          read.getOrDefault(row.getLong(1), Set.of()),
                          written.getOrDefault(row.getLong(1), Set.of())))
              .stream()
              .filter(summary -> !summary.aborted() || !summary.written().isEmpty())
              .toList();
        });
  }

  @Override
  public long raiseHorizon(TableName table, long wanted) {
    return write(WriteMode.DURABLE, () -> writeIds.raiseHorizon(tableId(table), wanted));
  }

  @Override
  public void forgetAborted(TableName table, Set<Long> forgotten) {
    sql.change(() -> writeIds.forgetAborted(tableId(table), forgotten));
  }

  @Override
  public Compaction save(Compaction compaction) {
    return sql.write(() -> compactions.save(tableId(compaction.table()), compaction));
  }

  @Override
  public List<Compaction> compactions() {
    return compactions.list();
  }

  /** Gives a table that has never been written the write ids that it had in another metastore. */
  public void adopt(TableName table, WriteIds state) {
    sql.change(
        () ->
            writeIds.adopt(
                tableId(table),
                state,
                insert(TransactionState.ABORTED, "import", "", Duration.ZERO)));
  }

  /** The highest id given so far. */
  public long lastId() {
    return sql.numbers("SELECT last_number FROM skep_counters WHERE name = 'transaction'")
        .getFirst();
  }

  /** Makes later ids higher than one that another metastore may have put in directories' names. */
  public void skipPast(long id) {
    sql.change(
        () ->
            sql.update(
                "UPDATE skep_counters SET last_number = ? WHERE name = 'transaction' AND last_number < ?",
                id,
                id));
  }

  /** Nothing for a transaction that never was, or that ended long ago. */
  public Optional<TransactionState> state(long transaction) {
    return sql.first(
        "SELECT state FROM skep_transactions WHERE id = ?",
        row -> TransactionState.valueOf(row.getString(1)),
        transaction);
  }

  /** Runs work as one transaction of the database, after aborting what has expired. */
  public <T> T write(WriteMode mode, Supplier<T> work) {
    return sql.write(
        mode,
        () -> {
          for (long expired :
              sql.numbers(
                  "SELECT id FROM skep_transactions WHERE state = 'OPEN' AND expires < {now}")) {
            end(expired, TransactionState.ABORTED);
          }
          return work.get();
        });
  }

  void requireOpen(long transaction) {
    if (!state(transaction).equals(Optional.of(TransactionState.OPEN))) {
      throw conflict(
          "Transaction "
              + transaction
              + " is no longer open: it was aborted, has ended, or was not renewed in time");
    }
  }

  private long insert(TransactionState state, String user, String host, Duration timeout) {
    long id = sql.next("transaction");
    sql.update(
        "INSERT INTO skep_transactions VALUES (?, ?, 0, ?, ?, {now}, {now}, {now} + ?)",
        id,
        state.name(),
        user,
        host,
        timeout.toMillis());
    return id;
  }

  /** Stores the writes, or says which of their tables is no longer the one that was written. */
  private Optional<String> addWrites(long transaction, List<Write> writes) {
    for (Map.Entry<TableName, List<Write>> own :
        writes.stream().collect(Collectors.groupingBy(Write::table)).entrySet()) {
      Optional<Long> tableId =
          TableIds.find(sql, own.getKey()).filter(id -> writeIds.find(id, transaction).isPresent());
      if (tableId.isEmpty()) {
        return Optional.of(own.getKey() + " has been dropped or renamed");
      }
      writeSets.add(transaction, tableId.get(), own.getValue());
    }
    return Optional.empty();
  }

  private void end(long transaction, TransactionState state) {
    sql.update(
        "UPDATE skep_transactions SET state = ?, stamp = ?, renewed = {now} WHERE id = ?",
        state.name(),
        lastId(),
        transaction);
    sql.update("DELETE FROM skep_snapshots WHERE transaction_id = ?", transaction);
    sql.update("DELETE FROM skep_locks WHERE transaction_id = ?", transaction);
    if (state == TransactionState.ABORTED) {
      sql.update("DELETE FROM skep_write_sets WHERE transaction_id = ?", transaction);
    }
  }

  /** Forgets the commits that every open transaction sees, and old aborts that left nothing. */
  private void prune() {
    long oldest =
        sql.numbers("SELECT MIN(id) FROM skep_transactions WHERE state = 'OPEN'").getFirst();
    for (String rows : List.of("skep_write_ids", "skep_write_sets")) {
      sql.update(
          """
          DELETE FROM %1$s WHERE EXISTS (SELECT 1 FROM skep_transactions t
            WHERE t.id = %1$s.transaction_id AND t.state = 'COMMITTED' AND t.stamp < ?)
          """
              .formatted(rows),
          oldest);
    }
    sql.update(
        """
        DELETE FROM skep_transactions
        WHERE state IN ('COMMITTED', 'ABORTED') AND renewed < {now} - ? AND stamp < ?
          AND id NOT IN (SELECT transaction_id FROM skep_write_ids)
        """,
        COMMIT_MEMORY.toMillis(),
        oldest);
  }

  private Map<Long, Set<TableName>> tablesByTransaction(String rows) {
    return sql
        .list(
            "SELECT DISTINCT x.transaction_id, t.database_name, t.name FROM "
                + rows
                + " x JOIN skep_tables t ON t.id = x.table_id",
            row -> Map.entry(row.getLong(1), new TableName(row.getString(2), row.getString(3))))
        .stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toSet())));
  }

  private long tableId(TableName table) {
    return TableIds.get(sql, table);
  }

  private static SkepException conflict(String message) {
    return new SkepException(ErrorCode.CONCURRENT_CHANGE, message);
  }
}
