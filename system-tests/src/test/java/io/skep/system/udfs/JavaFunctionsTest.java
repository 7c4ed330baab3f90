package io.skep.system.udfs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.hiveql.parse.Script;
import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaFunctionsTest {
  @TempDir static Path directory;
  private static Path jar;
  private Connection connection;

  @BeforeAll
  static void prepare() throws Exception {
    jar = UserJars.fixtures("one", directory.resolve("one"));
    try (Connection connection = TestServer.shared().connect()) {
      Sql.execute(
          connection,
          "create database java_functions",
          "create table java_functions.numbers stored as parquet as select a.i * 400 + b.i + 1 as n"
              + " from (select 1) one lateral view posexplode(split(space(399), ' ')) a as i, x"
              + " lateral view posexplode(split(space(399), ' ')) b as i, x");
    }
  }

  @BeforeEach
  void connect() throws SQLException {
    connection = TestServer.shared().connect();
    Sql.execute(connection, "use java_functions", "add jar " + jar);
    for (String name :
        List.of(
            "Version", "Later", "Fails", "Counter", "Rank", "Identity", "Marker", "SameString")) {
      Sql.execute(
          connection,
          "create temporary function my_%1$s as 'fixtures.Fixtures$%1$s'".formatted(name));
    }
  }

  @AfterEach
  void disconnect() throws SQLException {
    connection.close();
  }

  @Test
  void examplesGiveWhatTheDocsShow() throws Exception {
    Path examples = UserJars.examples(directory.resolve("examples"));
    Sql.execute(
        connection, "set hivevar:jar=" + examples, "set hivevar:examples=" + UserJars.EXAMPLES);
    String script = Files.readString(UserJars.EXAMPLES.resolve("udfs.hql"));
    Programs.assumePythonFor(script);
    List<String> rows = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      for (Script.Piece piece : Script.split(script).all()) {
        if (statement.execute(piece.text())) {
          rows.addAll(Sql.rows(statement.getResultSet()));
        }
      }
    }
    assertThat(rows)
        .containsExactly(
            "ad********ce|AL",
            "al*******ng|AT",
            "q=looms&page=2",
            "100|page|2",
            "100|q|looms",
            "9000|q|engines",
            "info|NULL",
            "warn|ada",
            "ada lovelace|100|1",
            "ada lovelace|9000|2",
            "alan turing|50|1");
    assertThat(Sql.rows(connection, "describe function extended mask_middle"))
        .startsWith("mask_middle(text[, kept]) - hides all but the ends of a text")
        .endsWith("  138*****678", "Function class:com.example.Mask", "Function type:TEMPORARY");
    assertThat(Sql.failure(connection, "select initials(1)").getMessage())
        .contains("compiling", "it takes one string", "Usage: initials(text)");
    assertThat(Sql.value(connection, "select longest(cast(n as string)) from numbers"))
        .isEqualTo("100000");
  }

  @Test
  void everyTypePassesThroughAFunctionUnchanged() throws SQLException {
    for (String value :
        List.of(
            "true",
            "-1Y",
            "2S",
            "3",
            "4L",
            "cast(1.5 as float)",
            "2.5D",
            "'héllo'",
            "binary('b')",
            "cast(-1.5 as decimal(5,2))",
            "12345678901234567890123.45",
            "cast('a' as char(3))",
            "cast('a' as varchar(3))",
            "date '1582-10-04'",
            "timestamp '1969-12-31 23:59:58.123456789'",
            "timestamplocaltz '2020-01-01 00:00:00 UTC'",
            "interval '-1-2' year to month",
            "interval '-1 02:03:04.5' day to second",
            "array(1, null)",
            "map('b', array(1), 'a', null)",
            "named_struct('a', 1, 'b', map(1, 'x'))",
            "create_union(1, 1, 'a')")) {
      String expected = Sql.value(connection, "select %1$s, %1$s".formatted(value));
      assertThat(
              Sql.value(
                  connection,
                  "select my_identity(%1$s), my_identity(if(n = 1, %1$s, null)) from numbers where n = 1"
                      .formatted(value)))
          .as(value)
          .isEqualTo(expected);
    }
  }

  @Test
  void stringsAreTheSameThroughTheirInspectorAsThroughText() throws SQLException {
    // A hash's bytes make characters of every length, and many U+FFFD.
    assertThat(
            Sql.rows(
                connection,
                "select distinct my_samestring(s), my_samestring(if(n > 0, null, s)) from"
                    + " (select n, cast(unhex(md5(cast(n as string))) as string) s from numbers) t"))
        .containsExactly("true|true");
  }

  @Test
  void functionsForHiveTwoGetTheirOwnDatesAndTimestamps() throws SQLException {
    assertThat(
            Sql.value(
                connection,
                "select my_later(timestamp '1969-12-31 23:00:00.5', 2), my_later(date '2024-02-28', 2), my_later(cast(null as timestamp), 1)"))
        .isEqualTo("1970-01-01 01:00:00.5|2024-03-01|NULL");
    assertThat(Sql.failure(connection, "select my_later(true)").getMessage())
        .contains("my_later(timestamp, bigint)");
  }

  @Test
  void aStatefulFunctionNumbersEveryRowOnce() throws SQLException {
    assertThat(
            Sql.value(
                connection,
                "select count(distinct c), min(c), max(c) from (select my_counter() c from numbers) t"))
        .isEqualTo("160000|1|160000");
    assertThat(Sql.value(connection, "select max(my_counter()), sum(my_identity(n)) from numbers"))
        .isEqualTo("160000|12800080000");
  }

  @Test
  void aFunctionSeesSortedRowsInOrder() throws SQLException {
    assertThat(
            Sql.rows(
                connection,
                "select n from (select cast(n % 2 as string) k, n from numbers distribute by k sort by k, n desc) t where my_rank(k) <= 2"))
        .containsExactly("160000", "159998", "159999", "159997");
  }

  @Test
  void aFunctionWithTheNameOfABuiltInOneSeesAListInOrder() throws SQLException {
    Sql.execute(connection, "create temporary function array_max as 'fixtures.Fixtures$Identity'");
    assertThat(
            Sql.value(
                connection,
                "select array_max(collect_list(n)) from (select n from numbers where n < 4 sort by n desc) t"))
        .isEqualTo("[3,2,1]");
  }

  @Test
  void aFunctionIsConfiguredAndClosed() throws SQLException {
    Path marker = directory.resolve("marker");
    Sql.execute(connection, "set marker.path=" + marker);
    assertThat(Sql.value(connection, "select my_marker(n) from numbers where n = 7"))
        .isEqualTo("7");
    assertThat(marker).exists();
  }

  @Test
  void aFailureNamesItsCauseAndWritesNothing() throws SQLException {
    Sql.execute(connection, "create table failed (n int)");
    assertThat(
            Sql.failure(connection, "insert into failed select my_fails(n) from numbers")
                .getMessage())
        .contains("three is too many", "Fixtures.java:");
    assertThat(Sql.rows(connection, "select * from failed")).isEmpty();
  }

  @Test
  void mistakesAreRefusedWithWhatIsOnOffer() throws IOException {
    assertThat(Sql.failure(connection, "select my_fails(array(1))").getMessage())
        .contains("compiling", "my_fails(array<int>)", "my_fails(int)");
    assertThat(Sql.failure(connection, "create temporary function f as 'no.Such'").getMessage())
        .contains("no.Such not found");
    assertThat(
            Sql.failure(connection, "create temporary function f as 'java.lang.String'")
                .getMessage())
        .contains("is not a function");
    assertThat(
            Sql.failure(
                    connection,
                    "add jar " + Files.writeString(directory.resolve("page.jar"), "<html>"))
                .getMessage())
        .contains("it is not a jar");
    assertThat(
            Sql.failure(connection, "create table t (a int) row format serde 'no.SuchSerDe'")
                .getMessage())
        .contains("no.SuchSerDe", "ADD JAR");
  }

  @Test
  void sessionsAndPermanentFunctionsKeepTheirOwnVersions() throws Exception {
    Path second = UserJars.fixtures("two", directory.resolve("two"));
    Sql.execute(
        connection,
        "create function lasting as 'fixtures.Fixtures$Version' using jar '" + second + "'");
    Sql.execute(connection, "create view versions as select lasting() v");
    try (Connection other = TestServer.shared().connect()) {
      assertThat(Sql.value(other, "select * from java_functions.versions")).isEqualTo("two");
      assertThat(Sql.value(other, "select java_functions.lasting()")).isEqualTo("two");
      Sql.execute(
          other,
          "create temporary function my_version as 'fixtures.Fixtures$Version' using jar '"
              + second
              + "'");
      assertThat(Sql.value(other, "select my_version()")).isEqualTo("two");
    }
    assertThat(Sql.value(connection, "select my_version(), lasting()")).isEqualTo("one|two");
    Sql.execute(connection, "add jar " + second);
    assertThat(Sql.value(connection, "select my_version()")).isEqualTo("two");
  }

  @Test
  void usersSerDesAndInputFormatsReadTables() throws Exception {
    Path fixed = Files.createDirectory(directory.resolve("fixed"));
    Files.writeString(fixed.resolve("data"), "ab12\ncd7\n");
    Path encoded = Files.createDirectory(directory.resolve("encoded"));
    Files.writeString(
        encoded.resolve("data"), Base64.getEncoder().encodeToString("ef34".getBytes(UTF_8)) + "\n");
    String serde =
        " row format serde 'fixtures.Fixtures$OldSerDe' with serdeproperties ('width'='2')";
    String base64 =
        " stored as inputformat '%1$sInputFormat' outputformat '%1$sOutputFormat' location '%2$s'"
            .formatted("org.apache.hadoop.hive.contrib.fileformat.base64.Base64Text", encoded);
    Sql.execute(
        connection,
        "add jar " + ApacheJars.classPath("hive-contrib"),
        "create external table fixed" + serde + " location '" + fixed + "'",
        "create external table both_own" + serde + base64,
        "create external table own_input (a string, b int) row format delimited fields terminated by 'f'"
            + base64);
    assertThat(Sql.rows(connection, "select code, amount + 1 from fixed"))
        .containsExactly("ab|13", "cd|8");
    assertThat(Sql.value(connection, "select * from both_own")).isEqualTo("ef|34");
    assertThat(Sql.value(connection, "select * from own_input")).isEqualTo("e|34");
  }
}
