package io.skep.system;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Short forms of JDBC calls. */
public final class Sql {
  private Sql() {}

  public static void execute(Connection connection, String... statements) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    }
  }

  /** Each row as its cells joined by {@code |}, with {@code NULL} for a null. */
  public static List<String> rows(Connection connection, String query) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      return rows(statement.executeQuery(query));
    }
  }

  /** Reads and closes the results. */
  public static List<String> rows(ResultSet results) throws SQLException {
    try (results) {
      List<String> rows = new ArrayList<>();
      int width = results.getMetaData().getColumnCount();
      while (results.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int column = 1; column <= width; column++) {
          row.add(requireNonNullElse(results.getString(column), "NULL"));
        }
        rows.add(row.toString());
      }
      return rows;
    }
  }

  /** The one row of a query. */
  public static String value(Connection connection, String query) throws SQLException {
    List<String> rows = rows(connection, query);
    assertThat(rows).as(query).hasSize(1);
    return rows.getFirst();
  }

  /** The error that a statement must raise. */
  public static SQLException failure(Connection connection, String sql) {
    Throwable thrown = catchThrowable(() -> execute(connection, sql));
    assertThat(thrown).as(sql).isInstanceOf(SQLException.class);
    return (SQLException) thrown;
  }
}
