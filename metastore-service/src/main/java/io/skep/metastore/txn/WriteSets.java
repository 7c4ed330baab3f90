package io.skep.metastore.txn;

import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions.Operation;
import io.skep.core.catalog.Transactions.Write;
import io.skep.metastore.sql.SqlDatabase;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What transactions did to which partitions, by which the first to commit wins. */
final class WriteSets {
  private static final String SELECT =
      """
      SELECT w.transaction_id, t.database_name, t.name, w.partition_name, w.operation
      FROM skep_write_sets w CROSS JOIN skep_tables t ON t.id = w.table_id
      """;

  private record Row(long transaction, Write write) {
    static Row read(ResultSet row) throws SQLException {
      TableName table = new TableName(row.getString(2), row.getString(3));
      return new Row(
          row.getLong(1), new Write(table, row.getString(4), Operation.valueOf(row.getString(5))));
    }
  }

  private final SqlDatabase sql;

  WriteSets(SqlDatabase sql) {
    this.sql = sql;
  }

  void add(long transaction, long tableId, List<Write> writes) {
    sql.batch(
        "INSERT INTO skep_write_sets (transaction_id, table_id, partition_name, operation) VALUES (?, ?, ?, ?)",
        writes,
        write -> List.of(transaction, tableId, write.partition(), write.operation().name()));
  }

  /** Describes a write, committed since this transaction began, that conflicts with one of its. */
  Optional<String> conflict(long transaction) {
    Set<Write> own =
        sql.list(SELECT + "WHERE w.transaction_id = ?", Row::read, transaction).stream()
            .map(Row::write)
            .collect(Collectors.toSet());
    if (own.isEmpty()) {
      return Optional.empty();
    }
    return sql
        .list(
            SELECT
                + "CROSS JOIN skep_transactions x ON x.id = w.transaction_id WHERE x.state = 'COMMITTED' AND x.stamp >= ?",
            Row::read,
            transaction)
        .stream()
        .filter(other -> conflicts(other.write(), own))
        .findFirst()
        .map(
            other ->
                "transaction %d made a conflicting change to %s first"
                    .formatted(
                        other.transaction(),
                        (other.write().table() + " " + other.write().partition()).strip()));
  }

  /** The empty partition name stands for the whole table. */
  private static boolean conflicts(Write other, Set<Write> own) {
    if (other.partition().isEmpty()) {
      return own.stream()
          .anyMatch(
              write ->
                  write.table().equals(other.table())
                      && write.operation().conflictsWith(other.operation()));
    }
    return Arrays.stream(Operation.values())
        .filter(other.operation()::conflictsWith)
        .anyMatch(
            operation ->
                own.contains(new Write(other.table(), other.partition(), operation))
                    || own.contains(new Write(other.table(), "", operation)));
  }
}
