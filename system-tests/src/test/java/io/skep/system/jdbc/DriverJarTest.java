package io.skep.system.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Programs;
import io.skep.system.Shared;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jars that users get, alone on the class path of another JVM. */
@Tag("ci")
class DriverJarTest {
  private static final Path JARS =
      Path.of(System.getProperty("skep.home"), "jdbc-driver", "target");

  /** Counts a query's rows and adds up its first column. */
  private static final String CLIENT =
      """
      import java.sql.*;

      public class Client {
        public static void main(String[] arguments) throws Exception {
          Class.forName(arguments[0]);
          try (Connection connection = DriverManager.getConnection(arguments[1]);
              ResultSet results = connection.prepareStatement(arguments[2]).executeQuery()) {
            long rows = 0;
            long sum = 0;
            for (; results.next(); rows++) {
              sum += results.getLong(1) + results.getString(2).length();
            }
            System.out.println(System.getProperty("java.specification.version") + " " + rows + " " + sum);
          }
        }
      }
      """;

  @TempDir static Path classes;

  @BeforeAll
  static void compileClient() throws IOException {
    Path source = Files.writeString(classes.resolve("Client.java"), CLIENT);
    assertThat(
            javax.tools.ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "--release", "8", "-Xlint:-options", source.toString()))
        .isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "skep-jdbc.jar, java.lang.Object",
    "skep-jdbc-hive.jar, org.apache.hive.jdbc.HiveDriver"
  })
  void runsOnJava8(String jar, String loaded) {
    Programs.Outcome outcome = run(jar, loaded, "select explode(map(1, 'a', 2, 'bc'))");

    assertThat(outcome.out()).isEqualTo("1.8 2 6\n");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void isSmallAndKeepsToItsOwnPackages() throws IOException {
    Path jar = JARS.resolve("skep-jdbc.jar");
    assertThat(Files.size(jar)).isLessThan(2_000_000);
    try (ZipFile entries = new ZipFile(jar.toFile())) {
      assertThat(entries.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
          .allMatch(name -> name.startsWith("io/skep/jdbc/"));
    }
  }

  @Test
  @Tag("slow")
  void streamsAHundredMillionRowsThroughASmallHeap() {
    String query =
        """
        with n as (select posexplode(split(space(9999), ' ')) as (i, s))
        select a.i * 10000 + b.i, 'row' from n a, n b""";

    assertThat(run("skep-jdbc.jar", "java.lang.Object", query).out())
        .isEqualTo("1.8 100000000 " + (99_999_999L * 50_000_000 + 300_000_000) + "\n");
  }

  @Test
  @Tag("slow")
  void servesSparksJdbcSource(@TempDir Path directory) throws SQLException {
    try (Connection connection = TestServer.shared().connect()) {
      Sql.execute(
          connection,
          "create database for_spark",
          "create table for_spark.t (n int, s string, d decimal(5,2), b date) stored as parquet",
          "insert into for_spark.t values (1, 'it\\'s', 1.5, '2020-01-02'), (2, 'its', null, null)");
      String script =
          """
          create temporary view t using jdbc options (url '%s', dbtable 'for_spark.t');
          select * from t where s = "it's";
          insert into t select n + 10, upper(s), d, b from t"""
              .formatted(TestServer.shared().url());
      String command =
          "eval \"$(\"$1\" env)\"; SPARK_LOCAL_IP=127.0.0.1 exec \"$SPARK_HOME/bin/spark-sql\" -S"
              + " --master 'local[1]' --conf spark.ui.enabled=false --driver-class-path \"$2\" -e \"$3\"";
      ProcessBuilder spark =
          new ProcessBuilder(
              "bash",
              "-c",
              command,
              "spark",
              Shared.path("peers/spark").toString(),
              JARS.resolve("skep-jdbc.jar").toString(),
              script);

      Programs.Outcome outcome =
          Programs.run(spark.directory(directory.toFile()), Duration.ofMinutes(10));

      assertThat(outcome.requireSuccess().out())
          .contains("1\tit's\t1.50\t2020-01-02\n")
          .doesNotContain("its");
      assertThat(Sql.rows(connection, "select * from for_spark.t where n > 10 order by n"))
          .containsExactly("11|IT'S|1.50|2020-01-02", "12|ITS|NULL|NULL");
    }
  }

  private static Programs.Outcome run(String jar, String loaded, String query) {
    String classPath = JARS.resolve(jar) + File.pathSeparator + classes;
    ProcessBuilder java =
        new ProcessBuilder(
            System.getenv("SKEP_TEST_JAVA_8"),
            "-Xmx256m",
            "-cp",
            classPath,
            "Client",
            loaded,
            TestServer.shared().url(),
            query);
    return Programs.run(java, Duration.ofMinutes(10)).requireSuccess();
  }
}
