package io.skep.system.protocol;

import io.skep.system.Programs;
import io.skep.system.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Apache Beeline, as a child process. */
public final class Beeline {
  private Beeline() {}

  /** Runs these lines as a script, which prints its results as CSV. */
  public static Programs.Outcome run(
      Path directory, Map<String, String> environment, String... lines) throws IOException {
    Path script = Files.write(Files.createTempFile(directory, "script", ".hql"), List.of(lines));
    ProcessBuilder command =
        new ProcessBuilder(
            Shared.path("peers/hive").toString(),
            "beeline",
            "--outputformat=csv2",
            "-f",
            script.toString());
    command.environment().putAll(environment);
    command
        .environment()
        .merge(
            "JAVA_TOOL_OPTIONS",
            "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
            (given, ours) -> given + " " + ours);
    return Programs.run(command, Duration.ofMinutes(15));
  }
}
