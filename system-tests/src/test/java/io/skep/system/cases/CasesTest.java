package io.skep.system.cases;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Programs;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the case files under {@code cases/}. Those of {@code semantics/} want Hive's laxness. */
class CasesTest {
  private static final Path RESOURCES = Path.of("src/test/resources").toAbsolutePath();

  @TempDir static Path scratch;

  static Stream<String> files() throws IOException {
    Path cases = RESOURCES.resolve("cases");
    return CaseRunner.filesIn(cases).stream().map(file -> cases.relativize(file).toString());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void givesTheRecordedResults(String file) throws IOException, SQLException {
    Programs.assumePythonFor(Files.readString(RESOURCES.resolve("cases").resolve(file)));
    String url =
        TestServer.shared().url() + (file.startsWith("semantics") ? "?skep.strict=false" : "");
    CaseRunner runner = new CaseRunner(url, RESOURCES.resolve("data"));

    assertThat(runner.differences(RESOURCES.resolve("cases").resolve(file), scratch)).isEmpty();
  }
}
