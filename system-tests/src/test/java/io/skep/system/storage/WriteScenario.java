package io.skep.system.storage;

import io.skep.system.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/**
 * A statement that writes, run in a database of its own.
 *
 * @param setUp runs after {@code t} has been made with two partitions
 */
record WriteScenario(String name, List<String> setUp, String statement) {
  private static final String PLAIN = "create table t (a int) partitioned by (p string)";
  private static final String ACID =
      PLAIN + " stored as orc tblproperties ('transactional'='true')";
  private static final String ROWS = "insert into t values (1, 'x'), (2, 'y')";

  /** {@code ${inbox}} is a directory that the database has to itself. */
  static final List<WriteScenario> ALL =
      List.of(
          new WriteScenario(
              "appending", List.of(PLAIN, ROWS), "insert into t values (3, 'x'), (4, 'z')"),
          new WriteScenario(
              "overwriting",
              List.of(PLAIN, ROWS),
              "insert overwrite table t values (3, 'x'), (4, 'y'), (5, 'z')"),
          new WriteScenario(
              "loading",
              List.of(
                  PLAIN,
                  ROWS,
                  "create external table inbox (a int) location '${inbox}'",
                  "insert into inbox values (7)",
                  "insert into inbox values (8)"),
              "load data inpath '${inbox}' overwrite into table t partition (p='x')"),
          new WriteScenario(
              "copying",
              List.of(PLAIN, ROWS),
              "create table u partitioned by (p) as select * from t"),
          new WriteScenario("renaming", List.of(PLAIN, ROWS), "alter table t rename to u"),
          new WriteScenario("dropping", List.of(PLAIN, ROWS), "drop table t"),
          new WriteScenario("updating", List.of(ACID, ROWS), "update t set a = a + 10"));

  void prepare(Connection connection, String database, String root) throws SQLException {
    Sql.execute(connection, "create database " + database, "use " + database);
    for (String sql : setUp) {
      Sql.execute(connection, sql.replace("${inbox}", root + "/inbox_" + database));
    }
  }

  void run(Connection connection, String database, String root) throws SQLException {
    Sql.execute(
        connection, "use " + database, statement.replace("${inbox}", root + "/inbox_" + database));
  }

  /** Every table of the database with its rows, and the partitions of those that have them. */
  static List<String> observe(Connection connection, String database) throws SQLException {
    List<String> facts = new ArrayList<>();
    for (String table : Sql.rows(connection, "show tables in " + database)) {
      String name = database + "." + table;
      facts.add(table + " holds " + Sql.rows(connection, "select * from " + name + " order by a"));
      if (!table.equals("inbox")) {
        facts.add(table + " has " + Sql.rows(connection, "show partitions " + name));
      }
    }
    return facts;
  }
}
