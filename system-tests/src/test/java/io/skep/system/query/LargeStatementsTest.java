package io.skep.system.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Statements of the sizes that generators write. */
class LargeStatementsTest {
  private static Connection connection;

  @BeforeAll
  static void createTable() throws SQLException {
    connection =
        QueryDatabase.create(
            "large_statements", "create table t (n int)", "insert into t values (7), (-1)");
  }

  @AfterAll
  static void close() throws SQLException {
    connection.close();
  }

  @Test
  void tenThousandValuesInAList() throws SQLException {
    assertThat(value("select n from t where n in (" + repeat(10_000, "%d", ",") + ")"))
        .isEqualTo("7");
  }

  @Test
  void tenThousandRowsOfValues() throws SQLException {
    Sql.execute(
        connection,
        "create table many (n int, s string)",
        "insert into many values " + repeat(10_000, "(-%1$d, 'x%1$d')", ","));

    assertThat(value("select sum(n), count(distinct s) from many")).isEqualTo("-50005000|10000");
  }

  @Test
  void thousandBranchesOfAUnion() throws SQLException {
    String union = repeat(1000, "select %d n", " union all ");

    assertThat(value("select sum(n) from (" + union + ") u")).isEqualTo("500500");
  }

  @Test
  void thousandBranchesThatReadATable() throws SQLException {
    String union = repeat(1000, "select n + %d n from t where n > 0", " union all ");

    assertThat(value("select sum(n) from (" + union + ") u")).isEqualTo("507500");
  }

  @Test
  void thousandAlternatives() throws SQLException {
    assertThat(value("select n from t where " + repeat(1000, "n = %d", " or "))).isEqualTo("7");
  }

  @Test
  void thousandsOfRowsInAList() throws SQLException {
    assertThat(value("select n from t where (n, n + 1) in (" + repeat(3000, "(%d, 8)", ",") + ")"))
        .isEqualTo("7");
  }

  @Test
  void twoThousandColumns() throws SQLException {
    Sql.execute(
        connection,
        "create table wide as select "
            + repeat(2000, "n + %1$d c%1$d", ",")
            + " from t where n > 0");

    assertThat(value("select * from wide")).startsWith("8|9|").endsWith("|2007");
  }

  @Test
  void fiveMegabytesOfText() throws SQLException {
    assertThat(value("select length(concat(n, '" + "x".repeat(5 << 20) + "')) from t where n > 0"))
        .isEqualTo(String.valueOf((5 << 20) + 1));
  }

  @Test
  void eachCteIsPlannedOnceHoweverOftenItIsRead() throws SQLException {
    assertThat(value(chain(30, "select a.n from c%1$d a join c%1$d b on a.n = b.n")))
        .isEqualTo("7");
  }

  @Test
  void longChainOfCtes() throws SQLException {
    assertThat(value(chain(100, "select n + 1 n from c%d where n > 0"))).isEqualTo("107");
  }

  @Test
  void nestingPastTheLimitIsRefused() {
    assertThat(Sql.failure(connection, chain(5000, "select n from c%d")).getMessage())
        .contains("nested more than 256 deep");
  }

  /** CTEs of which each reads the one before. */
  private static String chain(int length, String step) {
    return IntStream.range(0, length)
        .mapToObj(i -> ", c%d as (%s)".formatted(i + 1, step.formatted(i)))
        .collect(
            Collectors.joining(
                "", "with c0 as (select n from t where n > 0)", " select n from c" + length));
  }

  private static String repeat(int count, String format, String separator) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(format::formatted)
        .collect(Collectors.joining(separator));
  }

  private static String value(String query) throws SQLException {
    return Sql.value(connection, query);
  }
}
