package io.skep.system.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine's own Parquet reader, and its other short cuts, never change an answer. */
class ReadersTest {
  private static final String NUMBERS =
      "(select posexplode(split(space(%d), ' ')) as (n, unused)) numbers";

  @TempDir Path directory;
  private Connection connection;

  @BeforeEach
  void connect() throws SQLException {
    connection = TestServer.shared().connect();
    run("create database readers", "use readers");
  }

  @AfterEach
  void disconnect() throws SQLException {
    run("use default", "drop database readers cascade");
    connection.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'a', 'b-1', '007'",
        "'NULL', 'x', 'y'",
        "'a=b', 'it''s', '50%'",
        "'[*]', '?', '中'"
      })
  void partitionValuesAreTheMetastoresWhateverThePathsLookLike(String values) throws SQLException {
    String source =
        "(select posexplode(array(" + values.replace("''", "\\'") + ")) as (id, k)) source";
    run(
        "create table p (id int) partitioned by (k string, d date) stored as parquet",
        "insert into p select id, k, if(id = 0, null, date_add('2024-02-28', id)) from " + source);

    assertThat(rows("select id, k, d from p order by id"))
        .hasSize(3)
        .isEqualTo(
            rows(
                "select id, k, if(id = 0, null, date_add('2024-02-28', id)) from "
                    + source
                    + " order by id"));
  }

  /** Such a table's columns go to the client, or to a script, with no engine between. */
  @ParameterizedTest
  @ValueSource(strings = {"parquet", "textfile"})
  void aLargeTableIsCopiedWholeAndInOrder(String format) throws SQLException {
    int count = 20_000;
    run(
        "create table large (id int, filler string) partitioned by (k string) stored as " + format,
        "insert into large partition (k='a') select n, repeat(md5(n), 32) from "
            + NUMBERS.formatted(count - 1)
            + " order by n");
    List<String> expected = IntStream.range(0, count).mapToObj(id -> "a|" + id + "|" + id).toList();

    assertThat(rows("select k, id, id as again from (select id, k from large) renamed"))
        .isEqualTo(expected);
    assertThat(rows("select transform(k, id, id) using 'cat' as (a, b, c) from large"))
        .isEqualTo(expected);
  }

  @Test
  void aPartitionElsewhereKeepsItsValue() throws SQLException {
    run(
        "create table p (id int) partitioned by (k int) stored as parquet",
        "alter table p add partition (k=1) location '" + directory.resolve("k=2") + "'",
        "insert into p partition (k) values (10, 1), (30, 3)");

    assertThat(rows("select p.* from p join (select explode(array(1, 2)) as k) wanted using (k)"))
        .containsExactly("10|1");
  }

  @Test
  void columnsMayHaveTheNamesOfTheReadersOwn() throws SQLException {
    run(
        "create table p (file_index bigint, filename string, c1 int) partitioned by (k string) stored as parquet",
        "insert into p partition (k) values (1, 'f', 5, 'a b'), (0, 'g', 6, 'c d')");

    assertThat(rows("select c1, k from p order by c1")).containsExactly("5|a b", "6|c d");
  }

  @Test
  void nestedAndPaddedValuesReadAsFromOrc() throws SQLException {
    String values =
        "select n, cast('ab ' as char(5)) c, if(n = 1, null, named_struct('x', n, 'y', array(named_struct('z', 'v')))) s,"
            + " map('k', array(n, null)) m, if(n = 2, cast('NaN' as double), n) d from "
            + NUMBERS.formatted(2);
    run(
        "create table p stored as parquet as " + values,
        "create table o stored as orc as " + values);

    for (String query :
        List.of("select * from %s order by n", "select n, s.y[0].z from %s where d > 7")) {
      assertThat(rows(query.formatted("p"))).isNotEmpty().isEqualTo(rows(query.formatted("o")));
    }
  }

  @Test
  void aFileReplacedUnderItsOwnNameIsReadAfresh() throws Exception {
    run(
        "create external table p (a bigint, b string) stored as parquet location '"
            + directory
            + "'",
        "insert overwrite table p values (1, 'old')");
    assertThat(rows("select * from p")).containsExactly("1|old");

    run("insert overwrite table p values (2, 'new')");
    assertThat(rows("select * from p")).containsExactly("2|new");
  }

  @Test
  void aDamagedPageNamesItsFile() throws Exception {
    run(
        "create external table p (s string) stored as parquet location '" + directory + "'",
        "insert into p select md5(n) from " + NUMBERS.formatted(999));
    Path file = directory.resolve("000000_0");
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, 4, 60, (byte) 0xFF);
    Files.write(file, bytes);

    assertThat(Sql.failure(connection, "select max(s) from p").getMessage())
        .contains(file.toString());
  }

  @Test
  void sumsOfProductsBeyond64BitsAreExact() throws SQLException {
    run(
        "create table t (k int, a decimal(18,2))",
        "insert into t values (1, 1.5), (1, 9999999999999999.99), (2, 2)");

    assertThat(rows("select k, sum(a * a - 1) from t group by k order by k"))
        .containsExactly("1|99999999999999999800000000000000.2501", "2|3.0000");
  }

  @Test
  void aLargeScanGivesEachRowOnceFromAllThreads() throws Exception {
    String padding = "x".repeat(200);
    for (int part = 0; part < 3; part++) {
      Stream<String> lines =
          IntStream.range(part * 30_000, (part + 1) * 30_000).mapToObj(n -> n + "\u0001" + padding);
      Files.write(directory.resolve("part" + part), lines.toList());
    }
    run(
        "create external table big (n int, padding string) location '" + directory + "'",
        "create table copy stored as orc as select n from big");

    assertThat(rows("select count(*), count(distinct n) from copy")).containsExactly("90000|90000");
    assertThat(rows("select n from big where n % 30000 = 7"))
        .containsExactlyInAnyOrder("7", "30007", "60007");
    assertThat(rows("select n from big limit 2")).containsExactly("0", "1");
  }

  private void run(String... statements) throws SQLException {
    Sql.execute(connection, statements);
  }

  private List<String> rows(String query) throws SQLException {
    return Sql.rows(connection, query);
  }
}
