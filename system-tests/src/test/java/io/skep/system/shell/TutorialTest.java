package io.skep.system.shell;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TutorialTest {
  private static final Path HOME = Path.of(System.getProperty("skep.home"));

  @Test
  void givesTheResultsThatItShows(@TempDir Path state) throws IOException, SQLException {
    String script = String.join("\n", blocks("sql"));
    ProcessBuilder shell = SkepProcess.command(state, List.of(), List.of("-e", script));

    String output =
        Programs.run(shell.directory(HOME.toFile()), Duration.ofMinutes(3)).requireSuccess().out();

    assertThat(output).isEqualTo(String.join("", blocks("text")));
    try (TestServer server = TestServer.start(state, Map.of());
        Connection tool = ApacheJars.connect(server.url().replace("/default", "/radio"))) {
      assertThat(Sql.value(tool, "select count(*) from interests")).isEqualTo("3");
    }
  }

  private static List<String> blocks(String language) throws IOException {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(Files.readString(HOME.resolve("docs/tutorial.md")))
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
