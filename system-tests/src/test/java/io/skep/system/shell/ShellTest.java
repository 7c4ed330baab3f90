package io.skep.system.shell;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Programs;
import io.skep.system.Programs.Outcome;
import io.skep.system.SkepProcess;
import io.skep.system.TestServer;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shell as scripts call it. */
class ShellTest {
  private static final String AWKWARD =
      "select 1 as n, '中文' as s, cast(null as string) as z union all select 22, 'a,\"b\"\\n\\u001b', '' order by n";

  @TempDir Path directory;

  @Test
  void runsTheQuickstartWithNoServer() {
    String script = System.getProperty("skep.home") + "/examples/quickstart.hql";

    Outcome outcome =
        SkepProcess.run(directory, "-f", script, "--outputformat=csv2").requireSuccess();

    assertThat(outcome.out())
        .endsWith("flower,kilos,place\nclover,40.0,1\nlime,33.0,2\nheather,25.5,3\n");
  }

  @Test
  void usesTheServerThatRunsOnItsStateDirectory() {
    try (SkepProcess server = SkepProcess.server(directory, Map.of("only.here", "yes"))) {
      server.url();

      assertThat(SkepProcess.run(directory, "-S", "-e", "set only.here").out())
          .contains("only.here=yes");
    }
  }

  @Test
  void printsEveryFormat() throws IOException {
    StringBuilder script = new StringBuilder("\uFEFF");
    for (String format : List.of("table", "vertical", "csv2", "dsv", "json")) {
      script
          .append("!set outputFormat ")
          .append(format)
          .append("\r\n")
          .append(AWKWARD)
          .append(";\r\n");
    }

    assertThat(
            shell("--silent=true", "-f", write("formats.hql", script.toString()))
                .requireSuccess()
                .out())
        .isEqualTo(
            """
            +----+---------------+------+
            | n  | s             | z    |
            +----+---------------+------+
            | 1  | 中文          | NULL |
            | 22 | a,"b"\\n\\u001b |      |
            +----+---------------+------+
            n  1
            s  中文
            z  NULL

            n  22
            s  a,"b"\\n\\u001b
            z \s

            n,s,z
            1,中文,NULL
            22,"a,""b""
            \033",
            n|s|z
            1|中文|NULL
            22|"a,""b""
            \033"|
            {"resultset":[
            {"n":1,"s":"中文","z":null},
            {"n":22,"s":"a,\\"b\\"\\n\\u001B","z":""}
            ]}
            """);
  }

  @Test
  void stopsAtAnErrorAndShowsItsPlace() throws IOException {
    String script =
        write("broken.hql", "select 'first';\n\nselect '中',\n  '文', ‘x’;\nselect 'last';");

    Outcome stopped = shell("-f", script);

    assertThat(stopped.exitCode()).isEqualTo(2);
    assertThat(stopped.out()).contains("first").doesNotContain("last");
    assertThat(stopped.err())
        .contains("broken.hql, statement at line 3", "typographic", "    '文', ‘x’\n          ^");
    Outcome forced = shell("--force", "-f", script);
    assertThat(forced.exitCode()).isEqualTo(2);
    assertThat(forced.out()).contains("last");
  }

  @Test
  void exitsAsBeelineDoes() throws IOException {
    Path utf16 =
        Files.writeString(directory.resolve("wide.hql"), "select 1", StandardCharsets.UTF_16);

    assertThat(shell("--no-such-flag").exitCode()).isEqualTo(1);
    assertThat(shell("-f", utf16.toString()))
        .satisfies(outcome -> assertThat(outcome.exitCode()).isEqualTo(2))
        .satisfies(outcome -> assertThat(outcome.err()).contains("not UTF-8"));
    assertThat(
            shell("-u", "jdbc:hive2://127.0.0.1:" + Programs.freePort(), "-e", "select 1")
                .exitCode())
        .isEqualTo(2);
  }

  @Test
  void takesThePlaceOfTheHiveCli() throws IOException {
    write("inner.hql", "select '${hiveconf:c}' as c, 'a;b' as d");
    String input =
        """
        !echo from the system;
        select ${n};
        set hive.cli.print.header=true;
        source ${hivevar:folder}/inner.hql;
        quit;
        select 'never';
        """;
    ProcessBuilder hive =
        SkepProcess.command(
            directory,
            List.of("-Dskep.alias=hive"),
            List.of(
                "-u",
                TestServer.shared().url(),
                "-S",
                "-hiveconf",
                "c=x",
                "-d",
                "n=7",
                "--hivevar",
                "folder=" + directory));

    Outcome outcome =
        Programs.run(hive.redirectInput(new File(write("input", input))), Duration.ofMinutes(2));

    assertThat(outcome.requireSuccess().out()).isEqualTo("from the system\n7\nc\td\nx\ta;b\n");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void connectsToOtherDatabases() {
    String script =
        "!connect jdbc:sqlite::memory:\ncreate table bees (wings int);\n!columns bees\n!tables";

    assertThat(SkepProcess.run(directory, "-e", script).requireSuccess().out())
        .contains("wings", "bees");
  }

  private Outcome shell(String... arguments) {
    Stream<String> url = Stream.of("-u", TestServer.shared().url());
    return SkepProcess.run(
        directory, Stream.concat(url, Stream.of(arguments)).toArray(String[]::new));
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text).toString();
  }
}
