package io.skep.system.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.system.Programs;
import io.skep.system.Sql;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Array;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Date;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the driver does on any server: Skep, Hive or Spark. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ReadContract {
  Connection connection;

  abstract String url();

  void startServer(Path directory) {}

  void stopServer() {}

  Connection connect(String suffix) throws SQLException {
    return DriverManager.getConnection(url() + suffix, "tester", "");
  }

  @BeforeAll
  void createTable(@TempDir Path directory) throws SQLException {
    startServer(directory);
    connection = connect("");
    Sql.execute(
        connection,
        "drop database if exists contract cascade",
        "create database contract",
        "use contract",
        "create table things (id int, name string, price decimal(7,2)) stored as orc",
        "insert into things values (1, 'one', 1.50), (2, null, null), (3, '三', -0.25)");
  }

  @AfterAll
  void dropTable() throws SQLException {
    Sql.execute(connection, "use default", "drop database contract cascade");
    connection.close();
    stopServer();
  }

  ResultSet firstRow(String query) throws SQLException {
    ResultSet results = connection.createStatement().executeQuery(query);
    assertThat(results.next()).isTrue();
    return results;
  }

  @Test
  void readsEveryScalarType() throws SQLException {
    try (ResultSet row =
        firstRow(
            """
            select true, 1Y, 2S, 3, 4L, cast(1.5 as float), 2.5D, -12.30BD, 'é中', unhex('00ff'),
              date '2024-02-29', timestamp '2024-02-29 01:02:03.123456',
              cast('12345678901234567890.5' as decimal(38,1))""")) {
      List<Object> values = new ArrayList<>();
      for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
        values.add(row.getObject(column));
        assertThat(values.getLast().getClass().getName())
            .isEqualTo(row.getMetaData().getColumnClassName(column));
      }
      assertThat(values)
          .containsExactly(
              true,
              (byte) 1,
              (short) 2,
              3,
              4L,
              1.5,
              2.5,
              new BigDecimal("-12.30").setScale(row.getMetaData().getScale(8)),
              "é中",
              new byte[] {0, -1},
              Date.valueOf("2024-02-29"),
              Timestamp.valueOf("2024-02-29 01:02:03.123456"),
              new BigDecimal("12345678901234567890.5"));
      assertThat(row.getObject(11, LocalDate.class)).isEqualTo("2024-02-29");
      assertThat(row.getObject(12, LocalDateTime.class)).isEqualTo("2024-02-29T01:02:03.123456");
      assertThat(
              row.getTimestamp(12, Calendar.getInstance(TimeZone.getTimeZone("Asia/Shanghai")))
                  .toInstant())
          .isEqualTo("2024-02-28T17:02:03.123456Z");
    }
  }

  @Test
  void convertsWhatFitsAndRefusesTheRest() throws SQLException {
    try (ResultSet row = firstRow("select '42', 3000000000L, 'x', -7.9BD, cast(null as int)")) {
      assertThat(row.getInt(1)).isEqualTo(42);
      assertThat(row.getLong(4)).isEqualTo(-7);
      assertThatThrownBy(() -> row.getInt(2)).hasMessageContaining("out of range");
      assertThatThrownBy(() -> row.getDouble(3)).isInstanceOf(SQLDataException.class);
      assertThatThrownBy(() -> row.getInt(6)).hasMessageContaining("no column 6");
      assertThat(row.getInt(5)).isZero();
      assertThat(row.wasNull()).isTrue();
    }
  }

  @Test
  void readsComplexValues() throws SQLException {
    try (ResultSet row =
        firstRow("select array('a,b', null), map('k', array('v')), named_struct('n', 'x')")) {
      assertThat((Object[]) row.getArray(1).getArray()).containsExactly("a,b", null);
      assertThat(row.getObject(1)).isEqualTo("[\"a,b\",null]");
      Array inner = (Array) row.getObject(2, Map.class).get("k");
      assertThat((Object[]) inner.getArray()).containsExactly("v");
      assertThat(row.getObject(3, java.sql.Struct.class).getAttributes()).containsExactly("x");
    }
  }

  @Test
  void findsColumnsWithOrWithoutTheirPrefix() throws SQLException {
    try (ResultSet row = firstRow("select * from things where id = 3")) {
      assertThat(row.getString("NAME")).isEqualTo("三");
      assertThat(row.getBigDecimal(row.getMetaData().getColumnLabel(3))).isEqualTo("-0.25");
      assertThat(row.getMetaData().getPrecision(3)).isEqualTo(7);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "it's",
        "\\",
        "\\' or 1=1 -- ",
        "? \"?\" `",
        "${system:user.name}",
        "a\nb\r\t\0",
        "\\%_",
        "😀;{d '1'}",
        "\\u0041"
      })
  void keepsAParameterAValue(String value) throws SQLException {
    try (PreparedStatement query =
        connection.prepareStatement("select '?' as `a?`, ? /* ? */, -- isn't ?\n 1-?")) {
      query.setString(1, value);
      query.setInt(2, -1);
      assertThat(query.getParameterMetaData().getParameterCount()).isEqualTo(2);
      assertThat(Sql.rows(query.executeQuery())).containsExactly("?|" + value + "|2");
    }
  }

  @Test
  void bindsEveryScalarType() throws SQLException {
    List<Object> values =
        List.of(
            true,
            Integer.MIN_VALUE,
            Long.MIN_VALUE,
            5L,
            -1.0e300,
            new BigDecimal("-0.05"),
            new byte[] {1, -2},
            LocalDate.of(1999, 12, 31),
            LocalDateTime.of(2000, 1, 1, 0, 0));
    try (PreparedStatement query =
        connection.prepareStatement("select ?" + ", ?".repeat(values.size() - 1) + " limit ?")) {
      for (int i = 0; i < values.size(); i++) {
        query.setObject(i + 1, values.get(i));
      }
      assertThatThrownBy(query::executeQuery).hasMessageContaining("Parameter 10 has no value");
      query.setLong(values.size() + 1, 1);
      ResultSet row = query.executeQuery();
      assertThat(row.next()).isTrue();
      for (int i = 0; i < values.size(); i++) {
        assertThat(row.getObject(i + 1, values.get(i).getClass())).isEqualTo(values.get(i));
      }
    }
  }

  @Test
  void describesAPreparedQueryBeforeItRuns() throws SQLException {
    try (PreparedStatement query =
        connection.prepareStatement("select price from things where id = ?")) {
      query.setInt(1, 1);
      assertThat(query.getMetaData().getColumnTypeName(1)).isEqualTo("decimal");
    }
  }

  @Test
  void translatesEscapes() throws SQLException {
    assertThat(
            Sql.value(
                connection,
                """
                select {fn ucase({fn right('abc', 2)})}, {d '2020-01-02'}, {fn convert('7', SQL_INTEGER)},
                  {fn timestampdiff(SQL_TSI_HOUR, {ts '2020-01-01 00:00:00'}, {d '2020-01-02'})}, '{fn x}';"""))
        .isEqualTo("BC|2020-01-02|7|24|{fn x}");
  }

  @Test
  void fetchesManyBatchesAndStopsAtTheRowLimit() throws SQLException {
    String query = "select posexplode(split(repeat('x,', 4999), ','))";
    try (Statement statement = connection.createStatement()) {
      assertThat(Sql.rows(statement.executeQuery(query))).hasSize(5000).endsWith("4999|");
      statement.setMaxRows(1234);
      statement.setFetchSize(100);
      assertThat(Sql.rows(statement.executeQuery(query))).hasSize(1234).endsWith("1233|x");
    }
  }

  @Test
  void scrollsWhenAsked() throws SQLException {
    try (Statement statement =
        connection.createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY)) {
      statement.setFetchSize(2);
      ResultSet rows = statement.executeQuery("select explode(array(10, 20, 30))");
      assertThat(rows.isBeforeFirst()).isTrue();
      assertThat(rows.last() && rows.isLast()).isTrue();
      assertThat(rows.getRow()).isEqualTo(3);
      assertThat(rows.previous()).isTrue();
      assertThat(rows.getInt(1)).isEqualTo(20);
      assertThat(rows.absolute(4)).isFalse();
      assertThat(rows.isAfterLast()).isTrue();
      rows.beforeFirst();
      assertThat(Sql.rows(rows)).containsExactly("10", "20", "30");
    }
  }

  @Test
  void browsesTheCatalog() throws SQLException {
    DatabaseMetaData catalog = connection.getMetaData();
    assertThat(Sql.rows(catalog.getSchemas())).anyMatch(row -> row.startsWith("contract|"));
    assertThat(Sql.rows(catalog.getTables(null, "contract", "thing_", new String[] {"TABLE"})))
        .singleElement()
        .asString()
        .contains("|contract|things|TABLE|");
    assertThat(Sql.rows(catalog.getColumns(null, "contract", "things", null))).hasSize(3);
    assertThat(connection.getSchema()).isEqualTo("contract");
  }

  @Test
  void answersEveryQuestionOfDatabaseMetaData() {
    for (java.lang.reflect.Method method : DatabaseMetaData.class.getDeclaredMethods()) {
      Class<?>[] types = method.getParameterTypes();
      Object[] arguments = new Object[types.length];
      for (int i = 0; i < types.length; i++) {
        String name = i % 3 == 0 ? null : i % 3 == 1 ? "contract" : "things";
        arguments[i] =
            types[i] == String.class
                ? name
                : java.lang.reflect.Array.get(java.lang.reflect.Array.newInstance(types[i], 1), 0);
      }
      assertThatCode(
              () -> {
                if (method.invoke(connection.getMetaData(), arguments) instanceof ResultSet rows) {
                  Sql.rows(rows);
                }
              })
          .as(method.getName())
          .doesNotThrowAnyException();
    }
  }

  @Test
  void takesSettingsAndVariablesFromTheUrl() throws SQLException {
    try (Connection other = connect("?my.setting=a%3Bb#answer=42")) {
      assertThat(Sql.value(other, "select '${hivevar:answer}', '${hiveconf:my.setting}'"))
          .isEqualTo("42|a;b");
    }
  }

  @Test
  void passesOverAServerThatIsDown() throws SQLException {
    String both = url().replace("//", "//127.0.0.1:" + Programs.freePort() + ",");
    try (Connection other = DriverManager.getConnection(both.replace(":hive2:", ":skep:"))) {
      assertThat(other.isValid(10)).isTrue();
    }
  }

  @Test
  void outlivesAFailedStatement() throws SQLException {
    assertThat((Throwable) Sql.failure(connection, "select * from missing"))
        .isInstanceOf(SQLSyntaxErrorException.class);
    assertThat(connection.isValid(10)).isTrue();
  }

  @Test
  void tellsAResultFromAnUpdateCount() throws SQLException {
    try (Statement statement = connection.createStatement()) {
      assertThat(statement.execute("use contract")).isFalse();
      assertThat(statement.getUpdateCount()).isZero();
      assertThat(statement.execute("select 1")).isTrue();
      ResultSet results = statement.getResultSet();
      assertThat(statement.getMoreResults()).isFalse();
      assertThat(results.isClosed()).isTrue();
      assertThat(statement.getUpdateCount()).isEqualTo(-1);
    }
  }
}
