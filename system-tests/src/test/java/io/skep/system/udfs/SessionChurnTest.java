package io.skep.system.udfs;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.code.UserCode;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.management.ObjectName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sessions that use jars and scripts leave nothing behind. */
class SessionChurnTest {
  @TempDir Path directory;

  @Test
  @Tag("ci")
  void aFewSessions() throws Exception {
    churn(20);
  }

  @Test
  @Tag("slow")
  void aThousandSessions() throws Exception {
    churn(1000);
  }

  private void churn(int sessions) throws Exception {
    Path jar = UserJars.fixtures("one", directory.resolve("jar"));
    Path state = directory.resolve("state");
    try (TestServer server = TestServer.start(state, Map.of())) {
      long loaders = userLoaders();
      Set<ProcessHandle> processes =
          ProcessHandle.current().descendants().collect(Collectors.toSet());
      for (int i = 0; i < sessions; i++) {
        try (Connection connection = server.connect()) {
          Sql.execute(
              connection,
              "add jar " + jar,
              "create temporary function wrap as 'fixtures.Fixtures$Wrap'");
          assertThat(
                  Sql.value(
                      connection,
                      "select transform(wrap(n)) using 'cat' as (boxes) from (select explode(array(7)) n) t"))
              .isEqualTo("[{\"content\":7}]");
          if (i == 0) {
            assertThat(userLoaders()).isGreaterThan(loaders);
          }
        }
      }
      assertThat(userLoaders()).isLessThanOrEqualTo(loaders);
      ProcessHandle.current()
          .descendants()
          .filter(process -> !processes.contains(process))
          .forEach(process -> assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(30)));
      try (Stream<Path> files = Files.walk(state)) {
        assertThat(files.map(Path::toString))
            .noneMatch(name -> name.endsWith(".jar") || name.contains(".skep-staging"));
      }
    }
  }

  /** How many loaders of users' jars a full collection leaves, as the JVM itself lists them. */
  private static long userLoaders() throws Exception {
    System.gc();
    String tree =
        (String)
            ManagementFactory.getPlatformMBeanServer()
                .invoke(
                    new ObjectName("com.sun.management:type=DiagnosticCommand"),
                    "vmClassloaders",
                    new Object[] {new String[] {"fold=false"}},
                    new String[] {String[].class.getName()});
    return tree.lines().filter(line -> line.contains(UserCode.LOADER_NAME)).count();
  }
}
