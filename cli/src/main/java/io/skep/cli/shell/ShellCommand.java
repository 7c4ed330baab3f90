package io.skep.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** {@code skep shell}: connects, and runs what the arguments or the user give. */
@CommandLine.Command(name = "shell")
public final class ShellCommand extends ShellArguments implements Callable<Integer> {
  /** Beeline's exit code for bad arguments. */
  public static final int BAD_ARGUMENTS = 1;

  /** Beeline's exit code for any other failure. */
  private static final int FAILED = 2;

  @Override
  public Integer call() throws IOException {
    if (asHiveCli && Boolean.parseBoolean(settings.get(Shell.PRINT_HEADER))) {
      showHeader = true;
    }
    Screen screen = Screen.standard();
    try (Connections connections = new Connections(this)) {
      Shell shell = new Shell(this, connections, screen);
      boolean succeeded = run(shell, connections, screen);
      return succeeded ? CommandLine.ExitCode.OK : FAILED;
    } finally {
      screen.flush();
    }
  }

  private boolean run(Shell shell, Connections connections, Screen screen) throws IOException {
    boolean interactive = statements.isEmpty() && script == null && Screen.hasKeyboard();
    boolean ready = url == null || shell.attempt(connections::current);
    for (Path file : initialScripts) {
      ready = ready && shell.attempt(() -> shell.runFile(file));
    }
    if (interactive) {
      Prompt.run(shell, connections, screen);
      return true;
    }
    if (!ready) {
      return false;
    }
    Path file = script;
    if (file == null && statements.isEmpty()) {
      shell.attempt(() -> shell.runStream(new InputStreamReader(System.in, UTF_8.newDecoder())));
    }
    for (String text : statements) {
      shell.attempt(() -> shell.runScript(text, null));
    }
    if (file != null) {
      shell.attempt(() -> shell.runFile(file));
    }
    return !shell.hasFailed();
  }
}
