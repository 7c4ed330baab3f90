package io.skep.system.udfs;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Functions that run as Skep's readers read give what they give when DuckDB calls them. */
class CallsAtScanTest {
  @TempDir static Path directory;
  private static TestServer server;
  private static Connection connection;

  @BeforeAll
  static void prepare() throws Exception {
    server = TestServer.start(directory.resolve("state"), Map.of("skep.engine.threads", "2"));
    connection = server.connect();
    Sql.execute(
        connection,
        "add jar " + UserJars.fixtures("one", directory.resolve("jar")),
        "create temporary function fails as 'fixtures.Fixtures$Fails'",
        "create temporary function same as 'fixtures.Fixtures$Identity'",
        "create table as_text as select n, if(n % 7 = 0, null, concat('é', n, ' b')) as s, array(n, null) as a"
            + " from (select posexplode(split(space(4999), ' ')) as (n, blank)) t",
        "create table as_parquet stored as parquet as select * from as_text");
  }

  @AfterAll
  static void stop() throws SQLException {
    connection.close();
    server.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select same(n), n, same(same(s)), same(s), same(a), same(n) + 1 from ROWS",
        "select translate(s, 'éb', 'e'), soundex(same(s)), levenshtein(s, 'é10 b') from ROWS",
        "select same(s) is null, same(n) > 9, levenshtein(s, cast(null as string)) from ROWS",
        "select same(n % 3), count(distinct same(s)), max(same(n)) from ROWS group by same(n % 3)",
        "select n, e from ROWS lateral view explode(same(a)) v as e",
        "select same(s), n from ROWS order by n desc limit 3",
        // The function fails on 3, from which each of these keeps it.
        "select fails(n) from ROWS where n <> 3",
        "select f from (select fails(n) as f, n from ROWS) t where n <> 3",
        "select if(n = 3, 0, fails(n)), case when n <> 3 then fails(n) end from ROWS",
        "select coalesce(nullif(n, 4), fails(n)), nvl(nullif(n, 4), fails(n)) from ROWS",
        "select count(*) from (select fails(n) from ROWS) t"
      })
  void eitherReaderGivesTheSameRows(String query) throws SQLException {
    List<String> expected = Sql.rows(connection, query.replace("ROWS", "as_parquet"));
    assertThat(Sql.rows(connection, query.replace("ROWS", "as_text")).stream().sorted().toList())
        .isNotEmpty()
        .isEqualTo(expected.stream().sorted().toList());
  }

  @Test
  void aFailureNamesItsCause() {
    assertThat(Sql.failure(connection, "select max(fails(n)) from as_text").getMessage())
        .contains("three is too many");
  }

  @Test
  void largeParquetTextThatOnlyJavaNeedsIsReadByJava() throws SQLException {
    String insert =
        "insert into large select md5(concat(n, ' ', i, ' %d')) from as_text"
            + " lateral view posexplode(split(space(15), ' ')) v as i, blank";
    Sql.execute(
        connection,
        "create table large (s string) stored as parquet",
        insert.formatted(1),
        insert.formatted(2));
    String inJava = "select count(same(s)), max(same(s)) from large";
    String inDuckDb = "select count(s), max(same(s)) from large";
    assertThat(Sql.value(connection, inJava))
        .startsWith("160000|fff")
        .isEqualTo(Sql.value(connection, inDuckDb));
    // Only Skep's own readers count their rows.
    assertThat(Sql.rows(connection, "explain analyze " + inJava))
        .anyMatch(line -> line.contains("160000"));
    assertThat(Sql.rows(connection, "explain analyze " + inDuckDb))
        .noneMatch(line -> line.contains("160000"));
  }
}
