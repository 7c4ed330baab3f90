package io.skep.cli.shell;

import io.skep.cli.shell.output.RowPrinter;
import io.skep.jdbc.SkepStatement;
import io.skep.server.settings.Secrets;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Sends a statement to the server, and shows its progress and its result. */
final class StatementRunner {
  private final ShellArguments options;
  private final Connections connections;
  private final Screen screen;
  private volatile @Nullable Statement running;
  private volatile boolean interrupted;
  private boolean showsProgress;

  StatementRunner(ShellArguments options, Connections connections, Screen screen) {
    this.options = options;
    this.connections = connections;
    this.screen = screen;
  }

  void showProgress() {
    showsProgress = true;
  }

  void run(String sql) throws SQLException, IOException {
    if (options.verbose) {
      screen.note(Secrets.mask(sql));
    }
    try (Statement statement = connections.current().createStatement()) {
      long start = System.nanoTime();
      running = statement;
      boolean hasResults = execute(statement, sql);
      // Asked for now, since closing the results ends the operation and its log.
      SQLWarning warnings = statement.getWarnings();
      String summary =
          hasResults
              ? count(print(statement.getResultSet())) + " selected"
              : count(statement.getUpdateCount()) + " affected";
      for (SQLWarning warning = warnings; warning != null; warning = warning.getNextWarning()) {
        screen.note("Warning: " + warning.getMessage());
      }
      if (!options.silent) {
        screen.note(
            String.format(
                Locale.ROOT, "%s (%.3f seconds)", summary, (System.nanoTime() - start) / 1e9));
      }
    } finally {
      running = null;
    }
  }

  /** Prints and closes the results, and returns how many rows they had. */
  long print(ResultSet results) throws SQLException, IOException {
    try (results) {
      ResultSetMetaData columns = results.getMetaData();
      RowPrinter printer = options.layout().printer(columns, screen.out(), screen.showsResults());
      long rows = 0;
      while (results.next()) {
        @Nullable String[] cells = new String[columns.getColumnCount()];
        for (int i = 0; i < cells.length; i++) {
          cells[i] = results.getString(i + 1);
        }
        printer.print(cells);
        if (interrupted) {
          throw new SQLException("The query was cancelled", "HY008");
        }
        if (++rows % 4096 == 0) {
          checkOutput();
        }
      }
      printer.finish();
      checkOutput();
      return rows;
    }
  }

  /** The text with its variables replaced, which only the server knows. */
  String substitute(String text) throws SQLException, IOException {
    if (!text.contains("${")) {
      return text;
    }
    String literal = text.replace("\\", "\\\\").replace("'", "\\'");
    try (Statement statement = connections.current().createStatement();
        ResultSet results = statement.executeQuery("SELECT '" + literal + "'")) {
      return results.next() ? results.getString(1) : text;
    }
  }

  /** Stops the statement, and the rest of its script. Any thread may call this. */
  void interrupt() {
    interrupted = true;
    Statement statement = running;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException e) {
      screen.note("The query could not be cancelled: " + e.getMessage());
    }
  }

  boolean wasInterrupted() {
    return interrupted;
  }

  void forgetInterrupt() {
    interrupted = false;
  }

  private boolean execute(Statement statement, String sql) throws SQLException {
    try (ProgressBar bar =
        new ProgressBar(screen, showsProgress && !options.silent, options.verbose)) {
      if (statement instanceof SkepStatement skep && (showsProgress || options.verbose)) {
        skep.setProgressListener(bar);
      }
      return statement.execute(sql);
    }
  }

  /** A full disk or a closed pipe must not pass for a complete result. */
  private void checkOutput() throws IOException {
    if (screen.out().checkError()) {
      throw new IOException("The result cannot be written: the output is closed or full");
    }
  }

  private static String count(long rows) {
    if (rows <= 0) {
      return "No rows";
    }
    return rows == 1 ? "1 row" : String.format(Locale.ROOT, "%,d rows", rows);
  }
}
