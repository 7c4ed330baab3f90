package io.skep.metastore.txn;

import io.skep.core.catalog.Compaction;
import io.skep.core.catalog.TableName;
import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import java.util.List;

/** The rows of compactions, which follow their tables through renames. */
final class CompactionStore {
  private static final int FINISHED_KEPT = 200;

  private final SqlDatabase sql;

  CompactionStore(SqlDatabase sql) {
    this.sql = sql;
  }

  Compaction save(long tableId, Compaction compaction) {
    Compaction saved =
        compaction.id() == 0 ? compaction.withId(sql.next("compaction")) : compaction;
    boolean finished = saved.state().isFinished();
    sql.update(
        "REPLACE INTO skep_compactions VALUES (?, ?, ?, ?)",
        saved.id(),
        tableId,
        finished ? 1 : 0,
        Json.write(saved));
    if (finished) {
      sql.numbers(
              "SELECT id FROM skep_compactions WHERE is_finished = 1 ORDER BY id DESC LIMIT 1 OFFSET ?",
              FINISHED_KEPT)
          .forEach(
              id ->
                  sql.update("DELETE FROM skep_compactions WHERE is_finished = 1 AND id <= ?", id));
    }
    return saved;
  }

  List<Compaction> list() {
    return sql.list(
        "SELECT c.document, t.database_name, t.name FROM skep_compactions c JOIN skep_tables t ON t.id = c.table_id ORDER BY c.id",
        row ->
            Json.read(row.getString(1), Compaction.class)
                .withTable(new TableName(row.getString(2), row.getString(3))));
  }
}
