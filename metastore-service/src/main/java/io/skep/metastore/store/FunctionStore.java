package io.skep.metastore.store;

import io.skep.core.catalog.StoredFunction;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import java.util.List;
import java.util.Optional;

/** The rows of permanent functions. */
final class FunctionStore {
  private final SqlDatabase sql;

  FunctionStore(SqlDatabase sql) {
    this.sql = sql;
  }

  List<StoredFunction> list(String database) {
    return sql.documents(
        "SELECT document FROM skep_functions WHERE database_name = ? ORDER BY name",
        StoredFunction.class,
        database);
  }

  Optional<StoredFunction> find(String database, String name) {
    return sql
        .documents(
            "SELECT document FROM skep_functions WHERE database_name = ? AND name = ?",
            StoredFunction.class,
            database,
            name)
        .stream()
        .findFirst();
  }

  void create(StoredFunction function) {
    Refusals.checkName("function", function.name());
    if (find(function.database(), function.name()).isPresent()) {
      throw Refusals.exists("Function " + function.database() + "." + function.name());
    }
    sql.update(
        "INSERT INTO skep_functions VALUES (?, ?, ?)",
        function.database(),
        function.name(),
        Json.write(function));
  }

  void drop(String database, String name) {
    if (sql.update(
            "DELETE FROM skep_functions WHERE database_name = ? AND name = ?", database, name)
        == 0) {
      throw new SkepException(
          ErrorCode.FUNCTION_NOT_FOUND, "Function " + database + "." + name + " does not exist");
    }
  }
}
