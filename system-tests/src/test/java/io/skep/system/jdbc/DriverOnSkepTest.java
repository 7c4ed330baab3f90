package io.skep.system.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.zaxxer.hikari.HikariDataSource;
import io.skep.jdbc.ProgressListener;
import io.skep.jdbc.SkepDataSource;
import io.skep.jdbc.SkepStatement;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.sql.Struct;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;

/** The whole contract: the read side, and what only Skep's server can do. */
class DriverOnSkepTest extends ReadContract {
  private static final String ENDLESS =
      """
      with n as (select posexplode(split(space(20000), ' ')) as (i, s))
      select max(a.i % (b.i + 1) + c.i) from n a, n b, n c""";

  @Override
  String url() {
    return TestServer.shared().url();
  }

  @Test
  void writesABatchOfInsertsOnce() throws SQLException {
    Sql.execute(connection, "create table batched (n int, s string) stored as parquet");
    try (PreparedStatement insert =
        connection.prepareStatement("insert into batched values (?, ?) -- row")) {
      for (int n = 0; n < 500; n++) {
        insert.setInt(1, n);
        insert.setString(2, n % 2 == 0 ? null : "values (" + n);
        insert.addBatch();
      }
      assertThat(insert.executeBatch()).hasSize(500).containsOnly(1);
    }
    assertThat(
            Sql.value(
                connection,
                "select count(*), count(s), count(distinct input__file__name) from batched"))
        .isEqualTo("500|250|1");
  }

  @Test
  void saysHowFarAFailedBatchGot() throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.addBatch("create table partial (n int)");
      statement.addBatch("insert into partial values (1), (2)");
      statement.addBatch("insert into missing values (3)");
      BatchUpdateException failure =
          catchThrowableOfType(BatchUpdateException.class, statement::executeBatch);
      assertThat(failure.getUpdateCounts()).containsExactly(0, 2);
      assertThat(statement.executeUpdate("insert into partial select n + 2 from partial"))
          .isEqualTo(2);
    }
  }

  @Test
  void givesComplexValuesTheirOwnTypes() throws SQLException {
    try (PreparedStatement query =
        connection.prepareStatement(
            "select ?, named_struct('d', date '2020-01-02', 'm', map(1, 2.5D), 's', 'null'), ?")) {
      query.setArray(1, connection.createArrayOf("int", new Object[] {1, null}));
      query.setObject(2, Instant.parse("2020-06-01T00:00:00.000000001Z"));
      ResultSet row = query.executeQuery();
      assertThat(row.next()).isTrue();
      assertThat((Integer[]) row.getArray(1).getArray()).containsExactly(1, null);
      assertThat(Sql.rows(row.getArray(1).getResultSet())).containsExactly("1|1", "2|NULL");
      assertThat(row.getObject(2, Struct.class).getAttributes())
          .containsExactly(java.sql.Date.valueOf("2020-01-02"), Map.of(1, 2.5), "null");
      assertThat(row.getObject(3, Instant.class)).isEqualTo("2020-06-01T00:00:00.000000001Z");
    }
  }

  @Test
  void translatesEveryFunctionEscapeThatDiffersFromHiveQl() throws SQLException {
    assertThat(
            Sql.value(
                connection,
                """
                select {fn timestampadd(SQL_TSI_QUARTER, 1, {d '2020-01-31'})}, {fn dayofyear({d '2020-02-01'})},
                  {fn timestampdiff(SQL_TSI_YEAR, {d '2000-06-01'}, {d '2020-01-01'})}, {fn char(65)},
                  {fn truncate(1.29, 1)}, {fn ifnull(null, 1)}, {fn database()}, {fn dayname({d '2020-02-01'})},
                  'a%' like 'a\\%' {escape '\\\\'} {limit 1}"""))
        .isEqualTo("2020-04-30 00:00:00.0|32|19|A|1.2|1|contract|Saturday|true");
  }

  @Test
  void commitsAndRollsBack() throws SQLException {
    Sql.execute(
        connection,
        "create table ledger (n int) stored as orc tblproperties ('transactional'='true')");
    try (Connection writer = connect("")) {
      writer.setAutoCommit(false);
      Sql.execute(writer, "insert into contract.ledger values (1)");
      writer.rollback();
      Sql.execute(writer, "insert into contract.ledger values (2)");
      assertThat(Sql.rows(connection, "select n from ledger")).isEmpty();
      writer.commit();
    }
    assertThat(Sql.rows(connection, "select n from ledger")).containsExactly("2");
  }

  @Test
  void warnsOfCellsThatDoNotParse(@TempDir Path directory) throws IOException, SQLException {
    Files.writeString(directory.resolve("rows"), "1\n2\nthree\n4\n");
    Sql.execute(connection, "create external table dirty (n int) location '" + directory + "'");
    try (Statement statement = connection.createStatement()) {
      statement.executeQuery("select sum(n) from dirty");
      assertThat(statement.getWarnings().getMessage()).contains("NULL");
      statement.clearWarnings();
      assertThat((Throwable) statement.getWarnings()).isNull();
    }
  }

  @Test
  void stopsAQueryOnTimeoutOrCancel() throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.setQueryTimeout(1);
      assertThatThrownBy(() -> statement.execute(ENDLESS)).isInstanceOf(SQLTimeoutException.class);

      statement.setQueryTimeout(0);
      statement.unwrap(SkepStatement.class).setProgressListener(new Canceler(statement));
      assertThat(
              catchThrowableOfType(SQLException.class, () -> statement.execute(ENDLESS))
                  .getSQLState())
          .isEqualTo("HY008");
    }
    assertThat(connection.isValid(10)).isTrue();
  }

  @Test
  void dropsTheConnectionOnANetworkTimeout() throws SQLException {
    try (Connection impatient = connect(";auth=noSasl")) {
      impatient.setNetworkTimeout(Runnable::run, 100);
      assertThat(Sql.failure(impatient, ENDLESS).getSQLState()).isEqualTo("08S01");
      assertThat(impatient.isClosed()).isTrue();
      assertThat(impatient.isValid(1)).isFalse();
    }
  }

  @Test
  void servesSpringThroughAPool() {
    SkepDataSource source = new SkepDataSource();
    source.setUrl(url());
    try (HikariDataSource pool = new HikariDataSource()) {
      pool.setDataSource(source);
      pool.setSchema("contract");
      pool.setMaximumPoolSize(2);
      JdbcTemplate template = new JdbcTemplate(pool);
      template.execute("create table pooled (n int, born date)");
      template.batchUpdate(
          "insert into pooled values (?, ?)",
          List.of(new Object[] {1, LocalDate.of(2001, 2, 3)}, new Object[] {2, null}));

      assertThat(
              template.queryForList(
                  "select born from pooled where n < ? order by n", LocalDate.class, 3))
          .containsExactly(LocalDate.of(2001, 2, 3), null);
    }
  }

  private record Canceler(Statement statement) implements ProgressListener {
    @Override
    public void progressed(double share) {
      assertThatCode(statement::cancel).doesNotThrowAnyException();
    }

    @Override
    public void logged(String line) {}
  }
}
