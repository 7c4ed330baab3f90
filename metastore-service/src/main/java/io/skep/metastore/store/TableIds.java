package io.skep.metastore.store;

import io.skep.core.catalog.TableName;
import io.skep.metastore.sql.SqlDatabase;
import java.util.Optional;

/** The numbers by which the rows that belong to a table know it, whatever it is renamed to. */
public final class TableIds {
  private TableIds() {}

  public static Optional<Long> find(SqlDatabase sql, TableName table) {
    return sql.first(
        "SELECT id FROM skep_tables WHERE database_name = ? AND name = ?",
        row -> row.getLong(1),
        table.database(),
        table.table());
  }

  public static long get(SqlDatabase sql, TableName table) {
    return find(sql, table).orElseThrow(() -> Refusals.missingTable(table));
  }
}
