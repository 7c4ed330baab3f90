package io.skep.system.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Shared;
import io.skep.system.SkepProcess;
import io.skep.system.cases.CaseRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The recorded answers of Hive, from the Spark engine in local mode. */
@Tag("slow")
class SparkCasesTest {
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

  /** Scripts run only in the server, and {@link SparkChoiceTest} sees them refused. */
  static Stream<Path> tutorial() throws IOException {
    return CaseRunner.filesIn(Shared.path("conformance/tutorial")).stream()
        .filter(file -> !file.endsWith("transform_scripts.hql"));
  }

  static Stream<Path> files() throws IOException {
    return Stream.concat(
        tutorial(), CaseRunner.filesIn(Shared.path("conformance/semantics")).stream());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void givesHivesResults(Path file) throws IOException, SQLException {
    CaseRunner runner =
        new CaseRunner(server.url() + "?skep.strict=false", Shared.path("conformance/data"));
    assertThat(runner.differences(file, scratch)).isEmpty();
  }
}
