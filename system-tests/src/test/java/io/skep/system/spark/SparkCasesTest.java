package io.skep.system.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.hiveql.parse.Script;
import io.skep.system.Shared;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import io.skep.system.cases.CaseRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The recorded answers of Hive, from the Spark engine in local mode. */
@Tag("slow")
class SparkCasesTest {
  static final Path DATA = Path.of("src/test/resources/data").toAbsolutePath();
  private static final Path CASES = DATA.resolveSibling("cases");

  /** Its subqueries reach further out than Spark's can. */
  private static final Path TOO_DEEP = CASES.resolve("queries/beyond_hive.hql");

  @TempDir static Path scratch;
  private static SkepProcess server;

  @BeforeAll
  static void start() throws IOException {
    server =
        SkepProcess.server(
            scratch.resolve("state"), new SparkInstallation(scratch.resolve("spark")).settings());
  }

  @AfterAll
  static void stop() {
    server.stop();
  }

  static Stream<Path> tutorial() throws IOException {
    return CaseRunner.filesIn(CASES.resolve("tutorial")).stream();
  }

  static Stream<Path> files() throws IOException {
    return CaseRunner.filesIn(CASES).stream().filter(file -> !file.equals(TOO_DEEP));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("io.skep.system.cases.HiveQtestsTest#files")
  void passesHivesOwnTests(String file) throws IOException, SQLException {
    CaseRunner runner =
        new CaseRunner(server.url() + "?skep.strict=false", Shared.path("conformance/data"));
    assertThat(runner.differences(Shared.path("conformance/qtests/" + file), scratch)).isEmpty();
  }

  @Test
  void tpchGivesTheLocalEnginesAnswers() throws IOException, SQLException {
    Path data = Path.of(Shared.peer("tpch-data", "0.01"));
    try (Connection spark = server.connect();
        Connection local = server.connect()) {
      for (Script.Piece statement :
          Script.split(Files.readString(data.resolve("tables-parquet.hive.sql"))).all()) {
        Sql.execute(spark, statement.text());
      }
      Sql.execute(spark, "use tpch_parquet");
      Sql.execute(local, "use tpch_parquet", "set hive.execution.engine=local");
      for (int number = 1; number <= 22; number++) {
        String text = Files.readString(data.resolve("queries/q%02d.sql".formatted(number)));
        String query = Script.split(text).all().getFirst().text();
        assertThat(Sql.rows(spark, query)).as("Q" + number).isEqualTo(Sql.rows(local, query));
      }
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void givesHivesResults(Path file) throws IOException, SQLException {
    String settings = file.getParent().endsWith("semantics") ? "?skep.strict=false" : "";
    CaseRunner runner = new CaseRunner(server.url() + settings, DATA);
    assertThat(runner.differences(file, scratch)).isEmpty();
  }
}
