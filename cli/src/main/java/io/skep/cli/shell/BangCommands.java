package io.skep.cli.shell;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands that begin with an exclamation mark. */
final class BangCommands {
  /** Asks the user for a line. */
  @FunctionalInterface
  interface Questions {
    String ask(String question, boolean secret);
  }

  /** Each command, with its help. */
  enum Name {
    CONNECT("URL [USER [PASSWORD]]", "Connect to any JDBC URL"),
    CLOSE("", "Close the connection"),
    TABLES("[PATTERN]", "List tables and views"),
    COLUMNS("[DATABASE.]TABLE", "List a table's columns"),
    RUN("FILE", "Run a script; so does: source FILE;"),
    SET("[OPTION VALUE]", "Show the shell's options, or change one"),
    OUTPUTFORMAT("FORMAT", "Short for: !set outputformat FORMAT"),
    SH("COMMAND", "Run a command of the system; so does: ! COMMAND"),
    HELP("", "Show this list"),
    QUIT("", "Leave; so do quit; and Ctrl-D");

    private final String parameters;
    private final String summary;

    Name(String parameters, String summary) {
      this.parameters = parameters;
      this.summary = summary;
    }

    @Override
    public String toString() {
      return "!" + name().toLowerCase(Locale.ROOT);
    }
  }

  private static final Map<String, Name> SYNONYMS =
      Map.of("!q", Name.QUIT, "!exit", Name.QUIT, "!describe", Name.COLUMNS);
  private static final List<String> OPTIONS =
      List.of(
          "--outputformat",
          "--delimiterForDSV",
          "--showHeader",
          "--nullemptystring",
          "--silent",
          "--verbose",
          "--force");
  private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

  private final Shell shell;
  private final ShellArguments options;
  private final Connections connections;
  private final StatementRunner statements;
  private final Screen screen;
  private Questions questions = (_, _) -> "";

  BangCommands(
      Shell shell,
      ShellArguments options,
      Connections connections,
      StatementRunner statements,
      Screen screen) {
    this.shell = shell;
    this.options = options;
    this.connections = connections;
    this.statements = statements;
    this.screen = screen;
  }

  void askThrough(Questions prompt) {
    questions = prompt;
  }

  void run(String line) throws SQLException, IOException {
    String text = line.replaceFirst(";$", "").strip();
    String word = text.split("\\s", 2)[0];
    String rest = text.substring(word.length()).strip();
    Name name = find(word.toLowerCase(Locale.ROOT));
    if (name != null) {
      run(name, rest);
    } else if (word.equals("!") || options.asHiveCli) {
      runSystemCommand(text.substring(1));
    } else {
      List<String> known = Stream.of(Name.values()).map(Name::toString).toList();
      throw usage(
          "There is no command " + word + " (see !help)" + Suggestions.didYouMean(word, known));
    }
  }

  private static @Nullable Name find(String word) {
    return Stream.of(Name.values())
        .filter(name -> name.toString().equals(word))
        .findFirst()
        .orElse(SYNONYMS.get(word));
  }

  private void run(Name name, String rest) throws SQLException, IOException {
    List<String> arguments = ARGUMENT.matcher(rest).results().map(BangCommands::unquoted).toList();
    if (arguments.isEmpty() && name.parameters.matches("[A-Z].*|\\[DATABASE.*")) {
      throw usage("Usage: " + name + " " + name.parameters);
    }
    switch (name) {
      case CONNECT -> connect(arguments);
      case CLOSE -> connections.disconnect();
      case TABLES ->
          statements.print(
              catalog().getTables(null, null, rest.isEmpty() ? "%" : arguments.getFirst(), null));
      case COLUMNS -> listColumns(arguments.getFirst());
      case RUN -> shell.runFile(Path.of(arguments.getFirst()));
      case SET -> set(arguments);
      case OUTPUTFORMAT -> set(List.of("outputformat", rest));
      case SH -> runSystemCommand(rest);
      case HELP -> {
        for (Name each : Name.values()) {
          screen.out().printf("%-32s %s%n", each + " " + each.parameters, each.summary);
        }
      }
      case QUIT -> shell.quit();
    }
    screen.flush();
  }

  private static String unquoted(MatchResult argument) {
    return argument.group(3) == null
        ? argument.group().substring(1, argument.group().length() - 1)
        : argument.group();
  }

  private void connect(List<String> arguments) throws SQLException {
    String url = arguments.getFirst();
    boolean hasLogin = url.matches("(?i).*[;?&](user|principal)=.*");
    Questions missing = hasLogin ? (_, _) -> "" : questions;
    String user = arguments.size() > 1 ? arguments.get(1) : missing.ask("User: ", false);
    String password = arguments.size() > 2 ? arguments.get(2) : missing.ask("Password: ", true);
    DatabaseMetaData server = connections.connect(url, user, password).getMetaData();
    if (!options.silent) {
      screen.note(
          "Connected to %s %s"
              .formatted(server.getDatabaseProductName(), server.getDatabaseProductVersion()));
    }
  }

  private void listColumns(String name) throws SQLException, IOException {
    int dot = name.indexOf('.');
    String database = dot < 0 ? connections.current().getSchema() : name.substring(0, dot);
    statements.print(catalog().getColumns(null, database, name.substring(dot + 1), "%"));
  }

  private DatabaseMetaData catalog() throws SQLException, IOException {
    return connections.current().getMetaData();
  }

  /** Options are changed through their declarations for the command line. */
  private void set(List<String> arguments) {
    ShellArguments parsed = new ShellArguments();
    picocli.CommandLine parser =
        new picocli.CommandLine(parsed)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOptionsCaseInsensitive(false);
    var current = new picocli.CommandLine(options).getCommandSpec();
    if (arguments.isEmpty()) {
      for (String option : OPTIONS) {
        Object value = current.findOption(option).getValue();
        screen
            .out()
            .printf("%-16s %s%n", option.substring(2), value.toString().toLowerCase(Locale.ROOT));
      }
      return;
    }
    String option =
        Stream.concat(OPTIONS.stream(), Stream.of(current.findOption("--color").names()))
            .filter(("--" + arguments.getFirst())::equalsIgnoreCase)
            .findFirst()
            .orElseThrow(() -> usage("There is no option " + arguments.getFirst() + " (see !set)"));
    if (arguments.size() != 2) {
      throw usage("Usage: !set OPTION VALUE");
    }
    try {
      parser.parseArgs(option + "=" + arguments.getLast());
      current.findOption(option).setValue(parser.getCommandSpec().findOption(option).getValue());
    } catch (picocli.CommandLine.ParameterException e) {
      throw usage(String.valueOf(e.getMessage()));
    }
  }

  private void runSystemCommand(String command) throws IOException {
    screen.flush();
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", command).inheritIO();
    if (!Screen.hasKeyboard()) {
      // The input may be the rest of the script.
      builder.redirectInput(ProcessBuilder.Redirect.from(new File("/dev/null")));
    }
    int exitCode = builder.start().onExit().join().exitValue();
    if (exitCode != 0) {
      throw new IOException("The command failed with exit code " + exitCode);
    }
  }

  private static SkepException usage(String message) {
    return new SkepException(ErrorCode.INVALID_STATEMENT, message);
  }
}
