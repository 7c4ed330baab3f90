package io.skep.system.udfs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ScriptsTest {
  /** Far more than a pipe holds. */
  private static final String MANY_ROWS =
      "(select posexplode(split(space(199999), ' ')) as (n, x)) t";

  @TempDir Path directory;
  private Connection connection;

  @BeforeEach
  void connect() throws SQLException {
    connection = TestServer.shared().connect();
  }

  @AfterEach
  void disconnect() throws SQLException {
    connection.close();
  }

  private Path addScript(String body) throws IOException, SQLException {
    Path script = Files.writeString(directory.resolve("job.sh"), "#!/bin/sh\n" + body + "\n");
    Sql.execute(connection, "add file " + script);
    return script;
  }

  @Test
  void rowsStreamBothWaysWhateverTheScriptReads() throws Exception {
    String count =
        "select count(*) from (select transform(n, space(50)) using '%s' from " + MANY_ROWS + ") s";
    assertThat(Sql.value(connection, count.formatted("cat"))).isEqualTo("200000");
    assertThat(Sql.value(connection, count.formatted("head -n 3"))).isEqualTo("3");
    addScript("seq 300000; seq 300000 >&2; cat");
    assertThat(Sql.value(connection, count.formatted("job.sh"))).isEqualTo("500000");
  }

  @Test
  void aReducerGetsWholeSortedGroups() throws SQLException {
    assertThat(
            Sql.rows(
                connection,
                "select transform(k) using 'uniq' as (k) from (select n % 3 k from "
                    + MANY_ROWS
                    + " cluster by k) c"))
        .containsExactlyInAnyOrder("0", "1", "2");
  }

  @Test
  void aFailureShowsTheEndOfStderrAndWritesNothing() throws Exception {
    addScript("cat; echo out of figs >&2; exit 3");
    Sql.execute(connection, "create temporary table kept (n int)");
    assertThat(
            Sql.failure(
                    connection, "insert into kept select transform(1) using 'job.sh' as (n int)")
                .getMessage())
        .contains("exited with code 3", "out of figs");
    assertThat(Sql.rows(connection, "select * from kept")).isEmpty();
    assertThat(Sql.failure(connection, "select transform(1) using 'absent.py'").getMessage())
        .contains("absent.py", "ADD FILE");
  }

  @Test
  void aScriptSeesItsFilesAndTheSessionsSettingsButNoSecret() throws Exception {
    Path archive = directory.resolve("words.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry("inner/list.txt"));
      zip.write("packed\n".getBytes(UTF_8));
    }
    Path script = addScript("echo first");
    Sql.execute(
        connection,
        "add archive " + archive + "#lists",
        "set job.day=monday",
        "set job.password=hunter2");
    Files.writeString(script, "#!/bin/sh\ncat lists/inner/list.txt; env\n");
    List<String> lines = Sql.rows(connection, "select transform(1) using 'job.sh' as (line)");
    assertThat(lines)
        .contains("packed", "job_day=monday")
        .noneMatch(line -> line.contains("hunter2"));
    assertThat(lines.stream().filter(line -> line.contains("=")).map(line -> line.split("=")[0]))
        .isSubsetOf(
            "PATH",
            "LANG",
            "LC_ALL",
            "LC_CTYPE",
            "TZ",
            "JAVA_HOME",
            "HOME",
            "TMPDIR",
            "PWD",
            "SHLVL",
            "_",
            "HIVE_SCRIPT_OPERATOR_ID",
            "job_day");
  }

  @Test
  @Timeout(120)
  void cancellingEndsTheWholeTreeOfProcesses() throws Exception {
    Path pids = directory.resolve("pids");
    addScript(
        "(sleep 600 & echo $! > %1$s.new); sleep 600 & echo $! $$ >> %1$s.new; mv %1$s.new %1$s; wait"
            .formatted(pids));
    try (Statement statement = connection.createStatement();
        ExecutorService client = Executors.newSingleThreadExecutor()) {
      Future<Boolean> query =
          client.submit(
              () -> statement.execute("select transform(n) using 'job.sh' from " + MANY_ROWS));
      while (!Files.exists(pids) && !query.isDone()) {
        Thread.sleep(20);
      }
      List<ProcessHandle> processes =
          Stream.of(Files.readString(pids).strip().split("\\s+"))
              .map(pid -> ProcessHandle.of(Long.parseLong(pid)).orElseThrow())
              .toList();
      statement.cancel();
      assertThat(query).failsWithin(Duration.ofSeconds(60));
      // An orphan stays a zombie, with no command, where the first process reaps none.
      while (processes.stream().anyMatch(process -> process.info().command().isPresent())) {
        Thread.sleep(20);
      }
    }
  }
}
