package io.skep.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The shell at a terminal. */
final class Prompt {
  private Prompt() {}

  static void run(Shell shell, Connections connections, Screen screen) throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).encoding(UTF_8).build()) {
      NameCompleter completer = new NameCompleter(connections);
      Path state = Files.createDirectories(Settings.DEFAULTS.get(CoreSettings.STATE_DIRECTORY));
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .parser(new StatementParser())
              .highlighter(new SqlHighlighter())
              .completer(completer)
              .history(new SafeHistory())
              .variable(LineReader.HISTORY_FILE, SafeHistory.privateFile(state.resolve("history")))
              .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .option(LineReader.Option.CASE_INSENSITIVE, true)
              .build();
      LineReader questions = LineReaderBuilder.builder().terminal(terminal).build();
      shell
          .commands()
          .askThrough((question, secret) -> questions.readLine(question, secret ? '*' : null));
      shell.statements().showProgress();
      terminal.handle(Terminal.Signal.INT, _ -> shell.statements().interrupt());
      screen.note("Skep. End a statement with a semicolon; !help lists the commands.");
      loop(shell, reader, completer);
    }
  }

  private static void loop(Shell shell, LineReader reader, NameCompleter completer) {
    while (!shell.hasQuit()) {
      try {
        String text = reader.readLine("skep> ");
        shell.forgetFailure();
        shell.statements().forgetInterrupt();
        shell.runScript(text, null);
        completer.forget();
      } catch (UserInterruptException _) {
        // Ctrl-C drops what has been typed.
      } catch (EndOfFileException _) {
        shell.quit();
      }
    }
  }
}
