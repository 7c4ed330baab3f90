package io.skep.metastore.lease;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteJournal.Intent;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import io.skep.metastore.sql.WriteMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Leases and intents in SQL, timed by the database's clock. */
public final class SqlLeases implements Leases {
  private record Blocker(String token, boolean expired) {}

  private record Pending(String id, Set<TableName> tables) {}

  private final SqlDatabase sql;
  private final Catalog catalog;

  public SqlLeases(SqlDatabase sql, Catalog catalog) {
    this.sql = sql;
    this.catalog = catalog;
  }

  @Override
  public Optional<List<Intent>> acquire(
      String token, Set<TableName> tables, boolean exclusive, Duration timeout) {
    List<Blocker> blockers =
        sql.write(
            exclusive ? WriteMode.PASSING : WriteMode.SHARED,
            () -> {
              enqueue(token, tables, exclusive, timeout);
              return blockers(token);
            });
    if (blockers.isEmpty()) {
      return Optional.of(intents(pending -> !Collections.disjoint(pending.tables(), tables)));
    }
    if (blockers.stream().anyMatch(Blocker::expired)) {
      sql.write(
          WriteMode.PASSING, () -> sql.update("DELETE FROM skep_leases WHERE expires < {now}"));
    }
    return Optional.empty();
  }

  @Override
  public List<String> renew(List<String> tokens, Duration timeout) {
    return sql.write(
        WriteMode.SHARED,
        () -> {
          List<String> held = new ArrayList<>();
          for (List<String> chunk : SqlDatabase.chunks(tokens)) {
            String where = " WHERE token IN (" + SqlDatabase.placeholders(chunk.size()) + ")";
            sql.update(
                "UPDATE skep_leases SET expires = {now} + ?" + where, timeout.toMillis(), chunk);
            held.addAll(sql.strings("SELECT DISTINCT token FROM skep_leases" + where, chunk));
          }
          return held;
        });
  }

  @Override
  public void release(String token) {
    sql.write(WriteMode.SHARED, () -> sql.update("DELETE FROM skep_leases WHERE token = ?", token));
  }

  @Override
  public void record(String token, Intent intent) {
    sql.change(
        () -> {
          fence(token);
          String tables = Json.write(intent.tables());
          if (sql.update(
                  "UPDATE skep_intents SET table_names = ?, manifest = ? WHERE id = ?",
                  tables,
                  intent.manifest(),
                  intent.id())
              == 0) {
            sql.update(
                "INSERT INTO skep_intents (id, table_names, manifest) VALUES (?, ?, ?)",
                intent.id(),
                tables,
                intent.manifest());
          }
        });
  }

  @Override
  public void finish(String token, String intentId, List<CatalogChange> changes) {
    sql.change(
        () -> {
          fence(token);
          catalog.apply(changes);
          sql.update("DELETE FROM skep_intents WHERE id = ?", intentId);
        });
  }

  @Override
  public List<Intent> unfinished() {
    return intents(_ -> true);
  }

  static SkepException lost() {
    return new SkepException(
        ErrorCode.CONCURRENT_CHANGE,
        "The statement lost its lease on its tables, as this process could not renew it within "
            + MetastoreSettings.LEASE_TIMEOUT.key());
  }

  private void enqueue(String token, Set<TableName> tables, boolean exclusive, Duration timeout) {
    if (sql.exists("SELECT 1 FROM skep_leases WHERE token = ?", token)) {
      return;
    }
    // One reading of the clock, so that all of a lease's rows expire together.
    long expires = sql.now().plus(timeout).toEpochMilli();
    sql.batch(
        "INSERT INTO skep_leases (token, resource, is_exclusive, expires) VALUES (?, ?, ?, ?)",
        List.copyOf(tables),
        table -> List.of(token, table.toString(), exclusive ? 1 : 0, expires));
  }

  private List<Blocker> blockers(String token) {
    return sql.list(
        """
        SELECT other.token, other.expires < {now}
        FROM skep_leases own JOIN skep_leases other
          ON other.resource = own.resource AND other.ticket < own.ticket
        WHERE own.token = ? AND other.token <> own.token AND own.is_exclusive + other.is_exclusive > 0
        """,
        row -> new Blocker(row.getString(1), row.getBoolean(2)),
        token);
  }

  private void fence(String token) {
    if (!sql.exists("SELECT 1 FROM skep_leases WHERE token = ? AND is_exclusive = 1", token)) {
      throw lost();
    }
  }

  private List<Intent> intents(Predicate<Pending> wanted) {
    return sql
        .list(
            "SELECT id, table_names FROM skep_intents ORDER BY ticket",
            row ->
                new Pending(
                    row.getString(1), Set.copyOf(Json.readList(row.getString(2), TableName.class))))
        .stream()
        .filter(wanted)
        .flatMap(
            pending ->
                sql.strings("SELECT manifest FROM skep_intents WHERE id = ?", pending.id()).stream()
                    .map(manifest -> new Intent(pending.id(), pending.tables(), manifest)))
        .toList();
  }
}
