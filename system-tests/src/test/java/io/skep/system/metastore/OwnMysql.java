package io.skep.system.metastore;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A MySQL server that a test may kill, run from the program that SKEP_TEST_MYSQLD names. */
final class OwnMysql implements AutoCloseable {
  private final String program = System.getenv("SKEP_TEST_MYSQLD");
  private final int port = Programs.freePort();
  private final Path data;
  private SkepProcess process;

  OwnMysql(Path data) {
    assumeTrue(program != null, "No MySQL to restart: SKEP_TEST_MYSQLD is unset");
    this.data = data;
    Programs.run(command("--initialize-insecure"), Duration.ofMinutes(5)).requireSuccess();
    start();
  }

  String url() {
    return "jdbc:mysql://127.0.0.1:" + port + "/?user=root";
  }

  void start() {
    process =
        SkepProcess.start(
            command(
                "--bind-address=127.0.0.1",
                "--port=" + port,
                "--socket=" + data.resolve("socket"),
                "--mysqlx=OFF",
                "--performance-schema=OFF"));
    process.await(Pattern.compile("ready for connections"));
  }

  void kill() {
    process.kill();
  }

  @Override
  public void close() {
    kill();
  }

  private ProcessBuilder command(String... options) {
    List<String> command =
        new ArrayList<>(
            List.of(
                program,
                "--no-defaults",
                "--user=" + System.getProperty("user.name"),
                "--datadir=" + data));
    command.addAll(List.of(options));
    return new ProcessBuilder(command);
  }
}
