package io.skep.system.protocol;

import static java.util.Objects.requireNonNull;

import io.skep.system.Programs;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Runs the Python and Node scripts among the tests' resources, with what CI has installed. */
public final class Scripts {
  private Scripts() {}

  public static Programs.Outcome run(String name, String... arguments) throws URISyntaxException {
    Path script = Path.of(Scripts.class.getResource("/scripts/" + name).toURI());
    List<String> command =
        new ArrayList<>(
            List.of(
                name.endsWith(".py") ? variable("SKEP_TEST_PYTHON") : "node", script.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder program = new ProcessBuilder(command);
    program.environment().put("NODE_PATH", variable("SKEP_TEST_NODE_MODULES"));
    return Programs.run(program, Duration.ofMinutes(5)).requireSuccess();
  }

  private static String variable(String name) {
    return requireNonNull(System.getenv(name), name + " is set by .ci/setup.d/clients.sh");
  }
}
