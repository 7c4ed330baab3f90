package io.skep.metastore.store;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.Table;
import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows of column statistics: one for a table, and one for each partition that has any. */
final class StatisticsStore {
  /** The partition name under which a table's own statistics are kept. */
  static final String WHOLE_TABLE = "";

  private final SqlDatabase sql;

  StatisticsStore(SqlDatabase sql) {
    this.sql = sql;
  }

  List<ColumnStatistics> list(StoredTable table, String partition) {
    return sql.first(
            "SELECT document FROM skep_statistics WHERE table_id = ? AND partition_name = ?",
            row -> Json.readList(row.getString(1), ColumnStatistics.class),
            table.id(),
            partition)
        .orElse(List.of());
  }

  void set(StoredTable table, String partition, List<ColumnStatistics> statistics) {
    Map<String, ColumnStatistics> merged = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Stream.concat(list(table, partition).stream(), statistics.stream())
        .forEach(figures -> merged.put(figures.column(), figures));
    store(table, partition, List.copyOf(merged.values()));
  }

  void drop(StoredTable table, String partition, List<String> columns) {
    store(
        table,
        partition,
        list(table, partition).stream()
            .filter(
                figures ->
                    !columns.isEmpty()
                        && columns.stream().noneMatch(figures.column()::equalsIgnoreCase))
            .toList());
  }

  /** Drops the statistics of the columns that a change of the table removes or retypes. */
  void follow(StoredTable old, Table changed) {
    Set<Column> kept =
        changed.storage().columns().stream()
            .map(column -> new Column(column.name(), column.type()))
            .collect(Collectors.toSet());
    List<String> stale =
        old.table().storage().columns().stream()
            .filter(column -> !kept.contains(new Column(column.name(), column.type())))
            .map(Column::name)
            .toList();
    if (!stale.isEmpty()) {
      sql.strings("SELECT partition_name FROM skep_statistics WHERE table_id = ?", old.id())
          .forEach(partition -> drop(old, partition, stale));
    }
  }

  private void store(StoredTable table, String partition, List<ColumnStatistics> statistics) {
    if (statistics.isEmpty()) {
      sql.update(
          "DELETE FROM skep_statistics WHERE table_id = ? AND partition_name = ?",
          table.id(),
          partition);
    } else {
      sql.update(
          "REPLACE INTO skep_statistics VALUES (?, ?, ?)",
          table.id(),
          partition,
          Json.write(statistics));
    }
  }
}
