package io.skep.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.cli.Skep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code skep} command as a child process, which a test can stop or kill. */
public final class SkepProcess implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final Pattern JDBC_URL = Pattern.compile("jdbc:hive2://\\S+(?=\\s)");

  private final Process process;
  private final Path log;

  private SkepProcess(Process process, Path log) {
    this.process = process;
    this.log = log;
  }

  /** The command with these arguments, not yet started. Later JVM options override earlier ones. */
  public static ProcessBuilder command(
      Path stateDirectory, List<String> jvmOptions, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Programs.java());
    command.add("--enable-native-access=ALL-UNNAMED");
    command.add("--add-opens=java.base/java.net=ALL-UNNAMED");
    command.add("--sun-misc-unsafe-memory-access=allow");
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Duser.timezone=UTC"));
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith("skep.")) {
        command.add("-D" + name + "=" + System.getProperty(name));
      }
    }
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Skep.class.getName()));
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("SKEP_STATE_DIR", stateDirectory.toString());
    return builder;
  }

  /** Runs the command to its end. */
  public static Programs.Outcome run(Path stateDirectory, String... arguments) {
    return Programs.run(command(stateDirectory, List.of(), List.of(arguments)), PATIENCE);
  }

  public static SkepProcess start(ProcessBuilder command) {
    try {
      Path log = Files.createTempFile("skep-process", ".log");
      log.toFile().deleteOnExit();
      return new SkepProcess(
          command.redirectErrorStream(true).redirectOutput(log.toFile()).start(), log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts {@code skep server}, on free ports unless they are set. {@link #url} waits for it. */
  public static SkepProcess server(
      Path stateDirectory, Map<String, String> settings, String... jvmOptions) {
    List<String> arguments = new ArrayList<>(List.of("server"));
    withFreePorts(settings)
        .forEach((key, value) -> arguments.addAll(List.of("--hiveconf", key + "=" + value)));
    return start(command(stateDirectory, List.of(jvmOptions), arguments));
  }

  static Map<String, String> withFreePorts(Map<String, String> settings) {
    Map<String, String> all = new HashMap<>(settings);
    all.putIfAbsent("hive.server2.thrift.port", "0");
    all.putIfAbsent("hive.server2.thrift.http.port", "0");
    all.putIfAbsent("hive.metastore.port", "0");
    all.putIfAbsent("hive.server2.webui.port", "0");
    return all;
  }

  /** The JDBC URL that a server prints when it is ready. */
  public String url() {
    return await(JDBC_URL);
  }

  public Connection connect() throws SQLException {
    return ApacheJars.connect(url());
  }

  /** Waits until the process has written text that matches, and returns that text. */
  public String await(Pattern pattern) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (true) {
      boolean hopeless = !process.isAlive() || Instant.now().isAfter(deadline);
      Matcher found = pattern.matcher(output());
      if (found.find()) {
        return found.group();
      }
      assertThat(hopeless).as("gave up waiting for %s in%n%s", pattern, output()).isFalse();
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  /** All that the process has written so far. */
  public String output() {
    try {
      return new String(Files.readAllBytes(log), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Process process() {
    return process;
  }

  /** Sends SIGTERM, and returns the exit code. */
  public int stop() {
    process.destroy();
    return process.onExit().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join().exitValue();
  }

  /** Sends SIGKILL, and waits until the process is gone. */
  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}
