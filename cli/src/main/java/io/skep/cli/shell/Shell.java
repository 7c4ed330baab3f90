package io.skep.cli.shell;

import io.skep.cli.ScriptText;
import io.skep.core.error.SkepException;
import io.skep.hiveql.parse.Script;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs scripts: each piece is a shell command, or a statement for the server. */
final class Shell {
  /** Something that the shell does, and whose failure it reports. */
  @FunctionalInterface
  interface Step {
    void run() throws SQLException, IOException;
  }

  static final String PRINT_HEADER = "hive.cli.print.header";

  private static final int MAX_SCRIPT_DEPTH = 32;
  private static final Pattern SOURCE = Pattern.compile("(?is)source\\s+(.+)");
  private static final Pattern SET_HEADER =
      Pattern.compile("(?i)set\\s+" + Pattern.quote(PRINT_HEADER) + "\\s*=\\s*(\\w+)");

  private final ShellArguments options;
  private final Screen screen;
  private final StatementRunner statements;
  private final BangCommands commands;
  private int scriptDepth;
  private boolean failed;
  private boolean quit;

  Shell(ShellArguments options, Connections connections, Screen screen) {
    this.options = options;
    this.screen = screen;
    this.statements = new StatementRunner(options, connections, screen);
    this.commands = new BangCommands(this, options, connections, statements, screen);
  }

  StatementRunner statements() {
    return statements;
  }

  BangCommands commands() {
    return commands;
  }

  boolean hasFailed() {
    return failed;
  }

  /** At a prompt, an error ends only what was typed with it. */
  void forgetFailure() {
    failed = false;
  }

  boolean hasQuit() {
    return quit;
  }

  void quit() {
    quit = true;
  }

  /** Runs a step, and says whether all has gone well so far. */
  boolean attempt(Step step) {
    return attempt(step, "", "");
  }

  private boolean attempt(Step step, String place, String sql) {
    try {
      step.run();
    } catch (SQLException | IOException | SkepException e) {
      failed = true;
      screen.note(ErrorReport.of(e, place, sql));
    }
    return !failed;
  }

  void runFile(Path file) throws IOException {
    if (scriptDepth >= MAX_SCRIPT_DEPTH) {
      throw new IOException(
          "Scripts run each other more than " + MAX_SCRIPT_DEPTH + " deep, at " + file);
    }
    scriptDepth++;
    try {
      runScript(ScriptText.read(file), file);
    } finally {
      scriptDepth--;
    }
  }

  void runScript(String text, @Nullable Path file) {
    run(Script.split(text).all(), file);
  }

  /**
   * Runs each statement as soon as it has arrived, since a program may be waiting for its answer.
   */
  void runStream(Reader input) throws IOException {
    BufferedReader lines = new BufferedReader(input);
    StringBuilder pending = new StringBuilder();
    for (String line = lines.readLine(); line != null && !isStopped(); line = lines.readLine()) {
      pending.append(pending.isEmpty() ? ScriptText.withoutByteOrderMark(line) : line).append('\n');
      if (!lines.ready()) {
        Script script = Script.split(pending.toString());
        if (script.unfinished() == null && !script.open()) {
          run(script.statements(), null);
          pending.setLength(0);
        }
      }
    }
    runScript(pending.toString(), null);
  }

  private boolean isStopped() {
    return quit || (failed && !options.force) || statements.wasInterrupted();
  }

  private void run(List<Script.Piece> pieces, @Nullable Path file) {
    for (Script.Piece piece : pieces) {
      if (isStopped()) {
        return;
      }
      String place = file == null ? "" : file + ", statement at line " + piece.line() + ": ";
      attempt(() -> run(piece.text()), place, piece.text());
    }
  }

  private void run(String text) throws SQLException, IOException {
    Matcher source = SOURCE.matcher(text);
    Matcher setHeader = SET_HEADER.matcher(text);
    if (text.startsWith("!")) {
      commands.run(text);
    } else if (text.equalsIgnoreCase("quit") || text.equalsIgnoreCase("exit")) {
      quit();
    } else if (source.matches()) {
      runFile(Path.of(statements.substitute(source.group(1))));
    } else {
      statements.run(text);
      if (options.asHiveCli && setHeader.matches()) {
        options.showHeader = Boolean.parseBoolean(setHeader.group(1));
      }
    }
  }
}
