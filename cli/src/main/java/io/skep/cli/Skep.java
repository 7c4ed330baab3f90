package io.skep.cli;

import io.skep.core.error.SkepException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code skep} command. */
@Command(
    name = "skep",
    description = "A drop-in replacement for Apache Hive.",
    subcommands = {ServerCommand.class, UserCommand.class, CommandLine.HelpCommand.class})
public final class Skep {
  private Skep() {}

  public static void main(String[] arguments) {
    CommandLine commandLine =
        new CommandLine(new Skep())
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler(Skep::report);
    System.exit(commandLine.execute(arguments));
  }

  private static int report(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
      throws Exception {
    if (!(failure instanceof SkepException)) {
      throw failure;
    }
    command.getErr().println("skep: " + failure.getMessage());
    return CommandLine.ExitCode.SOFTWARE;
  }
}
