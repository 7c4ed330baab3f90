package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Apache's released clients, each in a JVM of its own, against Skep's metastore. */
@Tag("ci")
class MetastoreClientsTest {
  @TempDir private static Path state;
  private static TestMetastore metastore;

  @BeforeAll
  static void start() {
    metastore = new TestMetastore(state, Map.of());
  }

  @AfterAll
  static void stop() {
    metastore.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void servesHivesClient(int version) throws IOException {
    run("metastore-" + version, "MetastoreTour.java", metastore.uri(), "tour" + version);
  }

  @Test
  void losesNoCommitOfTwoIcebergWriters() throws IOException {
    assertThat(run("metastore-2", "IcebergWriters.java", metastore.uri()).lines())
        .containsExactly(
            "ice.locks_true 16", "ice.locks_false 16", "[ice.locks_false, ice.locks_true]");
  }

  private static String run(String jars, String program, String... arguments) throws IOException {
    Path source = Files.createTempDirectory(state, "source").resolve(program);
    try (InputStream in = MetastoreClientsTest.class.getResourceAsStream("/clients/" + program)) {
      Files.copy(in, source);
    }
    List<String> command =
        new ArrayList<>(
            List.of(
                Programs.java(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dwarehouse=" + state.resolve("warehouse"),
                "-cp",
                ApacheJars.classPath(jars),
                source.toString()));
    command.addAll(List.of(arguments));
    return Programs.run(new ProcessBuilder(command), Duration.ofMinutes(5)).requireSuccess().out();
  }
}
