package io.skep.metastore.store;

import io.skep.core.catalog.Database;
import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import java.util.List;
import java.util.Optional;

/** The rows of databases. */
final class DatabaseStore {
  private final SqlDatabase sql;

  DatabaseStore(SqlDatabase sql) {
    this.sql = sql;
  }

  List<String> names() {
    return sql.strings("SELECT name FROM skep_databases ORDER BY name");
  }

  Optional<Database> find(String name) {
    return sql
        .documents("SELECT document FROM skep_databases WHERE name = ?", Database.class, name)
        .stream()
        .findFirst();
  }

  boolean exists(String name) {
    return sql.exists("SELECT 1 FROM skep_databases WHERE name = ?", name);
  }

  void require(String name) {
    if (!exists(name)) {
      throw Refusals.missingDatabase(name);
    }
  }

  void create(Database database) {
    Refusals.checkName("database", database.name());
    if (!createIfAbsent(database)) {
      throw Refusals.exists("Database " + database.name());
    }
  }

  boolean createIfAbsent(Database database) {
    return sql.update(
            "{insertIfAbsent} INTO skep_databases VALUES (?, ?, ?)",
            database.name(),
            database.location(),
            Json.write(database))
        > 0;
  }

  void alter(Database database) {
    require(database.name());
    sql.update(
        "UPDATE skep_databases SET location = ?, document = ? WHERE name = ?",
        database.location(),
        Json.write(database),
        database.name());
  }

  void drop(String name) {
    require(name);
    if (name.equals(Database.DEFAULT_NAME)) {
      throw Refusals.invalid("Can not drop default database");
    }
    for (String contents : List.of("tables", "functions")) {
      if (sql.exists("SELECT 1 FROM skep_" + contents + " WHERE database_name = ?", name)) {
        throw Refusals.invalid(
            "Database %s is not empty. One or more %s exist.".formatted(name, contents));
      }
    }
    sql.update("DELETE FROM skep_grants WHERE target_kind = 'DATABASE' AND target = ?", name);
    sql.update("DELETE FROM skep_databases WHERE name = ?", name);
  }
}
