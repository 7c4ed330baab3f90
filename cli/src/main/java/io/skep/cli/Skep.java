package io.skep.cli;

import io.skep.cli.shell.ShellCommand;
import io.skep.core.error.SkepException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code skep} command. */
@Command(
    name = "skep",
    description = "A drop-in replacement for Apache Hive. With no command, it runs the shell.",
    subcommands = {
      ShellCommand.class,
      ServerCommand.class,
      MetastoreCommand.class,
      SchemaToolCommand.class,
      HcatCommand.class,
      UserCommand.class,
      CommandLine.HelpCommand.class
    })
public final class Skep {
  private Skep() {}

  public static void main(String[] arguments) {
    Invocation invocation =
        Invocation.of(System.getProperty("skep.alias", "skep"), List.of(arguments));
    CommandLine commandLine =
        invocation.isShell() ? shell(invocation) : new CommandLine(new Skep());
    commandLine.setExpandAtFiles(false).setExecutionExceptionHandler(Skep::report);
    System.exit(commandLine.execute(invocation.arguments().toArray(String[]::new)));
  }

  private static CommandLine shell(Invocation invocation) {
    // An embedded server's log would be mixed up with the results.
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "error");
    ShellCommand shell = new ShellCommand();
    if (invocation.asHiveCli()) {
      shell.imitateHiveCli();
    }
    CommandLine commandLine = new CommandLine(shell).setCommandName("skep");
    commandLine
        .getCommandSpec()
        .exitCodeOnInvalidInput(ShellCommand.BAD_ARGUMENTS)
        .usageMessage()
        .footer("%nFor the servers and the other commands, run: skep help");
    return commandLine
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true)
        .setPosixClusteredShortOptionsAllowed(false)
        .setUnmatchedOptionsAllowedAsOptionParameters(true);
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
