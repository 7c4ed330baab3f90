package io.skep.cli.shell;

import io.skep.cli.shell.output.Layout;
import io.skep.cli.shell.output.OutputFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The shell's command line: Beeline's flags and the Hive CLI's. */
@Command(
    name = "shell",
    sortOptions = false,
    description =
        "Run HiveQL. With no URL it uses the server that is running on the state directory, or"
            + " else one of its own.")
public class ShellArguments {
  @Option(names = "-u", paramLabel = "URL", description = "The JDBC URL to connect to.")
  @Nullable String url;

  @Option(names = "-n", paramLabel = "USER", description = "The user's name.")
  String user = System.getProperty("user.name");

  @Option(
      names = "-p",
      arity = "0..1",
      interactive = true,
      prompt = "Password: ",
      description = "The password; with no value, it is asked for.")
  String password = "";

  @Option(names = "-w", paramLabel = "FILE", description = "A file that holds the password.")
  @Nullable Path passwordFile;

  @Option(names = "-e", paramLabel = "SQL", description = "Statements to run.")
  List<String> statements = new ArrayList<>();

  @Option(names = "-f", paramLabel = "FILE", description = "A script to run.")
  @Nullable Path script;

  @Option(names = "-i", paramLabel = "FILE", description = "A script to run first.")
  List<Path> initialScripts = new ArrayList<>();

  @Option(
      names = {"--database", "-database"},
      paramLabel = "NAME",
      description = "The database to start in.")
  @Nullable String database;

  @Option(
      names = {"--hiveconf", "-hiveconf"},
      paramLabel = "KEY=VALUE",
      description = "A setting.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = {"--hivevar", "-hivevar", "--define", "-d"},
      paramLabel = "KEY=VALUE",
      mapFallbackValue = "",
      description = "A variable.")
  Map<String, String> variables = new LinkedHashMap<>();

  @Option(
      names = "--outputformat",
      paramLabel = "FORMAT",
      description = "table, vertical, csv2, tsv2, dsv, json, or plain as the Hive CLI prints.")
  OutputFormat format = OutputFormat.TABLE;

  @Option(
      names = "--delimiterForDSV",
      paramLabel = "CHARACTER",
      description = "The delimiter of dsv.")
  char delimiter = '|';

  @Option(
      names = "--showHeader",
      arity = "0..1",
      fallbackValue = "true",
      description = "Print the columns' names.")
  boolean showHeader = true;

  @Option(
      names = "--nullemptystring",
      arity = "0..1",
      fallbackValue = "true",
      description = "Print NULL as nothing.")
  boolean nullAsEmpty;

  @Option(
      names = {"-S", "--silent"},
      arity = "0..1",
      fallbackValue = "true",
      description = "Print only results, warnings and errors.")
  boolean silent;

  @Option(
      names = {"-v", "--verbose"},
      arity = "0..1",
      fallbackValue = "true",
      description = "Print each statement and the server's log of it.")
  boolean verbose;

  @Option(
      names = "--force",
      arity = "0..1",
      fallbackValue = "true",
      description = "Go on with a script after an error.")
  boolean force;

  /** Beeline's options for a display that this shell settles by itself. */
  @Option(
      names = {
        "--color",
        "--fastConnect",
        "--headerInterval",
        "--incremental",
        "--incrementalBufferRows",
        "--maxColumnWidth",
        "--maxWidth",
        "--showDbInPrompt",
        "--showElapsedTime",
        "--showNestedErrs",
        "--showWarnings",
        "--truncateTable"
      },
      arity = "0..1",
      hidden = true)
  List<String> ignored = new ArrayList<>();

  @Option(
      names = {"-h", "-H", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Whether {@code !ls} runs ls, and {@code hive.cli.print.header} counts, as in the Hive CLI. */
  boolean asHiveCli;

  /** Takes the defaults of the Hive CLI, in place of Beeline's. */
  public void imitateHiveCli() {
    asHiveCli = true;
    format = OutputFormat.PLAIN;
    showHeader = false;
  }

  Layout layout() {
    return new Layout(format, delimiter, showHeader, nullAsEmpty ? "" : "NULL");
  }
}
