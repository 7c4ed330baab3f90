package io.skep.metastore.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;

/** The little that differs between the databases. Everything else is one set of queries. */
enum SqlDialect {
  SQLITE(
      Map.of(
          "{now}",
          "CAST(unixepoch('subsec') * 1000 AS INTEGER)",
          "{insertIfAbsent}",
          "INSERT OR IGNORE",
          "{ifAbsent}",
          "IF NOT EXISTS",
          "{serial}",
          "INTEGER PRIMARY KEY",
          "{key}",
          "BLOB",
          "{prefix}",
          "",
          "{options}",
          "",
          "{tables}",
          "SELECT name FROM sqlite_master WHERE type = 'table'")),
  MYSQL(
      Map.of(
          "{now}",
          "CAST(UNIX_TIMESTAMP(NOW(3)) * 1000 AS SIGNED)",
          "{insertIfAbsent}",
          "INSERT IGNORE",
          "{ifAbsent}",
          "",
          "{serial}",
          "BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY",
          "{key}",
          "VARBINARY(64)",
          "{prefix}",
          "(500)",
          "{options}",
          "ENGINE InnoDB ROW_FORMAT DYNAMIC CHARSET utf8mb4 COLLATE utf8mb4_0900_bin",
          "{tables}",
          "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE()"));

  private final Map<String, String> words;

  SqlDialect(Map<String, String> words) {
    this.words = words;
  }

  /** Fills in the words in braces. */
  String expand(String sql) {
    String expanded = sql;
    if (sql.indexOf('{') >= 0) {
      for (Map.Entry<String, String> word : words.entrySet()) {
        expanded = expanded.replace(word.getKey(), word.getValue());
      }
    }
    return expanded;
  }

  /** Begins a transaction and waits for its turn. */
  void begin(Connection connection, WriteMode mode) throws SQLException {
    List<String> steps =
        switch (this) {
          case SQLITE ->
              List.of(
                  mode.durable() ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL",
                  "BEGIN IMMEDIATE");
          case MYSQL ->
              List.of(
                  "START TRANSACTION",
                  "SELECT 1 FROM skep_counters WHERE name = 'writer' "
                      + (mode.alone() ? "FOR UPDATE" : "FOR SHARE"));
        };
    try (Statement statement = connection.createStatement()) {
      for (String step : steps) {
        statement.execute(step);
      }
    }
  }

  /** Whether the same work may succeed if it is tried again. */
  boolean isPassing(SQLException failure) {
    return this == MYSQL
        && (failure instanceof SQLTransientException
            || failure instanceof SQLRecoverableException
            || String.valueOf(failure.getSQLState()).startsWith("08"));
  }
}
