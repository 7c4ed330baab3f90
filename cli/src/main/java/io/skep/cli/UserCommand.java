package io.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.transport.security.PasswordFile;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import picocli.CommandLine;

/** {@code skep user}: keeps the password file of {@code hive.server2.authentication=FILE}. */
@CommandLine.Command(
    name = "user",
    description = "Add, remove and list the users of the password file.",
    subcommands = CommandLine.HelpCommand.class)
final class UserCommand {
  @CommandLine.Command(
      description = "Add a user or change their password, which is asked for or read from stdin.")
  void add(
      @CommandLine.Parameters(paramLabel = "NAME") String name,
      @CommandLine.Mixin SettingsOptions options)
      throws IOException {
    PasswordFile file = PasswordFile.of(options.load());
    file.put(name, readPassword());
    System.out.println("Saved " + name + " in " + file.path());
  }

  @CommandLine.Command(description = "Remove a user.")
  void remove(
      @CommandLine.Parameters(paramLabel = "NAME") String name,
      @CommandLine.Mixin SettingsOptions options)
      throws IOException {
    PasswordFile file = PasswordFile.of(options.load());
    if (!file.remove(name)) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE, "There is no user " + name + " in " + file.path());
    }
  }

  @CommandLine.Command(description = "List the users.")
  void list(@CommandLine.Mixin SettingsOptions options) throws IOException {
    PasswordFile.of(options.load()).users().forEach(System.out::println);
  }

  @SuppressWarnings("SystemConsoleNull") // From JDK 25 it is null again without a terminal.
  private static String readPassword() throws IOException {
    Console console = System.console();
    if (console == null) {
      return requireNonNullElse(
          new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine(), "");
    }
    char[] password = console.readPassword("Password: ");
    if (password == null || !Arrays.equals(password, console.readPassword("Again: "))) {
      throw new SkepException(ErrorCode.INVALID_VALUE, "The passwords differ; nothing was changed");
    }
    return new String(password);
  }
}
