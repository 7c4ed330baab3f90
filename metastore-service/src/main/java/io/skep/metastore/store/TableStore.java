package io.skep.metastore.store;

import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import java.util.List;
import java.util.Optional;

/** The rows of tables and views. */
final class TableStore {
  private static final List<String> BELONGINGS =
      List.of(
          "partitions",
          "storages",
          "statistics",
          "constraints",
          "watermarks",
          "write_ids",
          "write_sets",
          "snapshots",
          "compactions",
          "grants");

  private final SqlDatabase sql;

  TableStore(SqlDatabase sql) {
    this.sql = sql;
  }

  List<String> names(String database) {
    return sql.strings(
        "SELECT name FROM skep_tables WHERE database_name = ? ORDER BY name", database);
  }

  List<Table> list(String database) {
    return sql.documents(
        "SELECT document FROM skep_tables WHERE database_name = ? ORDER BY name",
        Table.class,
        database);
  }

  Optional<StoredTable> find(TableName name) {
    return sql.first(
        "SELECT id, document, partition_count FROM skep_tables WHERE database_name = ? AND name = ?",
        row ->
            new StoredTable(
                row.getLong(1), Json.read(row.getString(2), Table.class), row.getLong(3)),
        name.database(),
        name.table());
  }

  StoredTable get(TableName name) {
    return find(name).orElseThrow(() -> Refusals.missingTable(name));
  }

  void create(Table table) {
    TableName name = table.name();
    checkFree(name, "Table " + name);
    sql.update(
        "INSERT INTO skep_tables VALUES (?, ?, ?, 0, ?, ?)",
        sql.next("table"),
        name.database(),
        name.table(),
        table.storage().location(),
        Json.write(table));
  }

  void replace(StoredTable old, Table table) {
    TableName name = table.name();
    if (!name.equals(old.name())) {
      checkFree(name, "new table " + name);
    }
    sql.update(
        "UPDATE skep_tables SET database_name = ?, name = ?, location = ?, document = ? WHERE id = ?",
        name.database(),
        name.table(),
        table.storage().location(),
        Json.write(table),
        old.id());
  }

  /** Drops a table and every row that belongs to it. */
  void drop(StoredTable table) {
    for (String rows : BELONGINGS) {
      sql.update("DELETE FROM skep_" + rows + " WHERE table_id = ?", table.id());
    }
    sql.update("DELETE FROM skep_constraints WHERE parent_id = ?", table.id());
    sql.update("DELETE FROM skep_tables WHERE id = ?", table.id());
  }

  private void checkFree(TableName name, String description) {
    Refusals.checkName("table", name.table());
    if (find(name).isPresent()) {
      throw Refusals.exists(description);
    }
  }
}
