package io.skep.system.cases;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Shared;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Apache Hive's own tests. Each must pass, unless qtests-known-failures.txt gives its cause. */
@Tag("ci")
class HiveQtestsTest {
  @TempDir static Path scratch;

  static Stream<String> files() throws IOException {
    Set<String> known =
        Files.readAllLines(Path.of("src/test/resources/qtests-known-failures.txt")).stream()
            .map(line -> line.split(":", 2)[0])
            .collect(Collectors.toSet());
    return CaseRunner.filesIn(Shared.path("conformance/qtests")).stream()
        .map(file -> file.getFileName().toString())
        .filter(name -> !known.contains(name));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void givesHivesResults(String file) throws IOException, SQLException {
    CaseRunner runner =
        new CaseRunner(
            TestServer.shared().url() + "?skep.strict=false", Shared.path("conformance/data"));

    assertThat(runner.differences(Shared.path("conformance/qtests/" + file), scratch)).isEmpty();
  }
}
