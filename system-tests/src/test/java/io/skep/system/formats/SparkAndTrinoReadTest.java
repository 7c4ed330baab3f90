package io.skep.system.formats;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark and Trino read Skep's ORC and Parquet. */
@Tag("slow")
class SparkAndTrinoReadTest {
  private static final List<String> FORMATS = List.of("orc", "parquet");
  private static final String TRINO_COLUMNS =
      "id int, b boolean, ti tinyint, si smallint, bi bigint, f real, d double, de decimal(12,2), wide decimal(38,10),"
          + " s varchar, c char(5), v varchar(7), bin varbinary, dt date, ts timestamp(9), a array(int), m map(varchar,double),"
          + " st row(x int, y varchar), deep array(row(k map(varchar,date), t timestamp(9)))";

  /** Each dialect fills in its hex function, its first index, a timestamp as text and the table. */
  private static final String QUERY =
      "select id, b, ti, si, bi, f, d, de, wide, s, v, rtrim(c), %1$s(bin), dt, %3$s, a[%2$d], case when id = 1 then m['j'] end, st.x, st.y, deep[%2$d].k['d'] from %4$s where id < 5";

  @TempDir static Path root;
  private static final String DATABASE = "formats_" + UUID.randomUUID().toString().replace("-", "");

  @BeforeAll
  static void write() throws SQLException, IOException {
    try (Connection skep = TestServer.shared().connect()) {
      Sql.execute(
          skep,
          "create database " + DATABASE,
          "use " + DATABASE,
          AllTypes.source(root.resolve("source")));
      for (String format : FORMATS) {
        Sql.execute(
            skep,
            AllTypes.external(
                "t_" + format, AllTypes.COLUMNS, "stored as " + format, root.resolve(format)),
            "insert into t_" + format + " select * from source");
      }
    }
  }

  @Test
  void sparkReads() throws SQLException {
    try (Peer peer = Peer.start("spark");
        Connection spark = ApacheJars.connect(peer.url())) {
      Sql.execute(
          spark,
          "create database " + DATABASE,
          "use " + DATABASE,
          "set spark.sql.session.timeZone=UTC");
      try {
        for (String format : FORMATS) {
          Sql.execute(
              spark,
              AllTypes.external(
                  "t_" + format, AllTypes.COLUMNS, "stored as " + format, root.resolve(format)));
          String query = QUERY.formatted("hex", 0, "cast(ts as string)", "t_" + format);
          assertThat(Sql.rows(spark, query))
              .as(format)
              .containsExactlyInAnyOrderElementsOf(expected(26));
        }
      } finally {
        Sql.execute(spark, "drop database " + DATABASE + " cascade");
      }
    }
  }

  @Test
  void trinoReads() throws SQLException {
    Driver driver =
        ServiceLoader.load(Driver.class, ApacheJars.loader("trino-jdbc")).findFirst().orElseThrow();
    Properties login = new Properties();
    login.setProperty("user", "tester");
    try (Peer peer = Peer.start("trino");
        Connection trino = driver.connect(peer.url(), login)) {
      Sql.execute(
          trino,
          "create schema " + DATABASE,
          "use " + DATABASE,
          "set session hive.timestamp_precision = 'NANOSECONDS'");
      try {
        for (String format : FORMATS) {
          Sql.execute(
              trino,
              "create table t_%1$s (%2$s) with (format = '%1$s', external_location = 'file://%3$s')"
                  .formatted(format, TRINO_COLUMNS, root.resolve(format)));
          String query =
              QUERY.formatted(
                  "to_hex", 1, "regexp_replace(cast(ts as varchar), '\\.?0*$')", "t_" + format);
          assertThat(Sql.rows(trino, query))
              .as(format)
              .containsExactlyInAnyOrderElementsOf(
                  expected(29).stream().map(SparkAndTrinoReadTest::withPlainDecimals).toList());
        }
      } finally {
        Sql.execute(trino, "drop schema " + DATABASE + " cascade");
      }
    }
  }

  /** Skep's answer from the text that the files were made of, with timestamps cut to a length. */
  private static List<String> expected(int timestampLength) throws SQLException {
    try (Connection skep = TestServer.shared().connect()) {
      return Sql.rows(
          skep,
          QUERY.formatted(
              "hex",
              0,
              "substr(cast(ts as string), 1, " + timestampLength + ")",
              DATABASE + ".source"));
    }
  }

  /** Hive's driver gives the smallest decimals an exponent, and Trino's does not. */
  private static String withPlainDecimals(String row) {
    return Pattern.compile("\\dE-10")
        .matcher(row)
        .replaceAll(found -> new BigDecimal(found.group()).toPlainString());
  }
}
