package io.skep.system.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shell as a person uses it, in tmux. */
@Tag("ci")
class TerminalTest {
  @TempDir Path directory;

  @BeforeEach
  void openShell() {
    List<String> command =
        new ArrayList<>(
            List.of(
                "new-session",
                "-d",
                "-x",
                "120",
                "-y",
                "60",
                "env",
                "SKEP_STATE_DIR=" + directory));
    // A file of arguments, because a class path is longer than tmux allows a command to be.
    List<String> java =
        SkepProcess.command(directory, List.of(), List.of("-u", TestServer.shared().url()))
            .command();
    assertThatCode(() -> Files.write(directory.resolve("arguments"), java.subList(1, java.size())))
        .doesNotThrowAnyException();
    command.addAll(List.of(java.getFirst(), "@" + directory.resolve("arguments")));
    tmux(command.toArray(String[]::new));
    await("skep>");
  }

  @AfterEach
  void closeShell() {
    tmux("kill-server");
  }

  @Test
  void editsCompletesAndRemembers() throws IOException {
    enter("create database terminal; use terminal; create table beekeepers (surname string);");
    await("(?s)(No rows affected.*){3}");

    tmux("send-keys", "select count(*) as total from beek", "Tab");
    await("from beekeepers");
    tmux("send-keys", "Enter", "where surn", "Tab");
    await("> where surname");
    enter("= 'x';");
    await("\\| total \\|\n.*\n\\| 0     \\|");
    assertThat(tmux("capture-pane", "-p", "-e"))
        .as("a keyword in colour")
        .containsPattern("\033\\[34mselect");

    enter("set fs.s3a.secret.key=hunter2;");
    enter("!connect " + TestServer.shared().url() + " ann hunter2");
    await("Connected to");
    tmux("send-keys", "C-l", "Up");
    await("\\Askep> !connect \\S+ ann\n");
    assertThat(Files.readString(directory.resolve("history")))
        .contains("beekeepers")
        .doesNotContain("hunter2");
  }

  @Test
  void cancelsTheQueryAndNotTheShell() {
    enter(
        "with n as (select posexplode(split(space(20000), ' ')) as (i, s)) "
            + "select max(a.i % (b.i + 1) + c.i) from n a, n b, n c; select 'after' || 'wards';");
    await("\\[[= ]{30}] +\\d+%");

    tmux("send-keys", "C-c");
    await("(?i)Error: .*cancel");
    enter("!set outputformat csv2");
    enter("select concat('still', '\\u001b[2Jhere');");

    assertThat(await("still\\\\u001b\\[2Jhere")).doesNotContain("afterwards");
  }

  private void enter(String line) {
    // tmux would take a final semicolon for its own.
    tmux("send-keys", "-l", line + " ");
    tmux("send-keys", "Enter");
  }

  private String await(String regex) {
    Instant deadline = Instant.now().plusSeconds(90);
    String screen = "";
    while (!Pattern.compile(regex).matcher(screen).find() && Instant.now().isBefore(deadline)) {
      LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
      screen = tmux("capture-pane", "-p");
    }
    assertThat(screen).containsPattern(regex);
    return screen;
  }

  private String tmux(String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of("tmux", "-u", "-f", "/dev/null", "-S", directory.resolve("tmux").toString()));
    command.addAll(List.of(arguments));
    return Programs.run(new ProcessBuilder(command), Duration.ofMinutes(1)).requireSuccess().out();
  }
}
