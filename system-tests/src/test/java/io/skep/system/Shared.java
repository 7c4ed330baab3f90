package io.skep.system;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The material that lies beside the project: outside test files, and Hive, Spark and Trino. */
public final class Shared {
  private Shared() {}

  /** A path in it. Without the folder, the calling test is skipped and says why. */
  public static Path path(String name) {
    Path folder = Path.of(System.getProperty("skep.shared")).toAbsolutePath().normalize();
    assumeTrue(Files.isDirectory(folder), folder + " is missing");
    return folder.resolve(name);
  }

  /** Runs a script of {@code peers/}, such as {@code hive start}, and returns its last line. */
  public static String peer(String script, String... arguments) {
    List<String> command = new ArrayList<>(List.of(path("peers/" + script).toString()));
    command.addAll(List.of(arguments));
    String out =
        Programs.run(new ProcessBuilder(command), Duration.ofMinutes(30)).requireSuccess().out();
    return out.lines().reduce("", (_, last) -> last).replaceAll("\u001b\\[0m", "");
  }
}
