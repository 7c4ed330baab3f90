package io.skep.cli.shell;

import io.skep.cli.shell.output.Visible;
import io.skep.server.settings.Secrets;
import java.nio.charset.CharacterCodingException;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words a failure for the user, with a caret under the place that it names. */
final class ErrorReport {
  private static final Pattern POSITION = Pattern.compile("\\b[Ll]ine (\\d{1,9}):(\\d{1,9})");
  private static final int CONTEXT = 60;

  private ErrorReport() {}

  static String of(Exception failure, String place, String sql) {
    String message =
        failure instanceof CharacterCodingException
            ? "The input is not UTF-8 text"
            : Secrets.mask(String.valueOf(failure.getMessage()));
    if (!(failure instanceof SQLException error) || error.getSQLState() == null) {
      return "Error: " + place + message;
    }
    return "Error: %s%s (state=%s,code=%d)%s"
        .formatted(place, message, error.getSQLState(), error.getErrorCode(), caret(message, sql));
  }

  private static String caret(String message, String sql) {
    Matcher position = POSITION.matcher(message);
    // Positions count in the text that the server has after it has substituted variables.
    if (!position.find()) {
      return "";
    }
    int number = Math.max(1, Integer.parseInt(position.group(1)));
    String line = sql.lines().skip(number - 1L).findFirst().orElse("").replace('\t', ' ');
    int column = Math.min(Integer.parseInt(position.group(2)), line.length());
    if (line.isEmpty() || line.substring(0, column).contains("${")) {
      return "";
    }
    String before = Visible.of(line.substring(Math.max(0, column - CONTEXT), column));
    String after = line.substring(column, Math.min(line.length(), column + CONTEXT));
    return "\n  " + before + after + "\n  " + " ".repeat(Visible.width(before)) + "^";
  }
}
