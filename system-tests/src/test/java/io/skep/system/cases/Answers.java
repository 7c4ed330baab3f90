package io.skep.system.cases;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Writes results in the form of a case file, and compares results in that form. */
public final class Answers {
  private static final String HEADER = "--: ";
  private static final String ROW = "--| ";
  private static final String ERROR = "--! ";
  private static final String NULL = "\\N";

  /** The errors that clients tell apart by their number. */
  private static final List<String> FIXED_ERRORS =
      List.of("[Error 10001]", "[Error 10004]", "[Error 10011]", "[Error 10072]");

  private Answers() {}

  /** A line of columns, then a line for each row. */
  public static List<String> of(ResultSet results) throws SQLException {
    ResultSetMetaData columns = results.getMetaData();
    StringJoiner header = new StringJoiner("\t", HEADER, "");
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      header.add(escape(columns.getColumnLabel(column)) + ":" + typeName(columns, column));
    }
    List<String> lines = new ArrayList<>(List.of(header.toString()));
    while (results.next()) {
      StringJoiner row = new StringJoiner("\t", ROW, "");
      for (int column = 1; column <= columns.getColumnCount(); column++) {
        String value = results.getString(column);
        row.add(value == null ? NULL : escape(value));
      }
      lines.add(row.toString());
    }
    return lines;
  }

  static List<String> of(SQLException failure) {
    return List.of(ERROR + failure.getMessage());
  }

  /** The text of a row's line. */
  static String cells(String line) {
    return line.substring(Math.min(line.length(), ROW.length()));
  }

  /** Errors agree by their fixed number, and floating-point columns to a relative tolerance. */
  public static boolean agree(List<String> expected, List<String> actual) {
    if (expected.isEmpty() || expected.size() != actual.size()) {
      return expected.equals(actual);
    }
    String first = expected.getFirst();
    if (first.startsWith(ERROR.strip())) {
      return actual.getFirst().startsWith(ERROR)
          && FIXED_ERRORS.stream().filter(first::contains).allMatch(actual.getFirst()::contains);
    }
    String[] columns = cells(first).split("\t");
    return first.equals(actual.getFirst())
        && IntStream.range(1, expected.size())
            .allMatch(row -> rowsAgree(columns, expected.get(row), actual.get(row)));
  }

  private static boolean rowsAgree(String[] columns, String expected, String actual) {
    String[] wanted = cells(expected).split("\t", -1);
    String[] found = cells(actual).split("\t", -1);
    return wanted.length == found.length
        && IntStream.range(0, wanted.length)
            .allMatch(i -> cellsAgree(columns[i], wanted[i], found[i]));
  }

  private static boolean cellsAgree(String column, String expected, String actual) {
    boolean floating = column.endsWith(":double") || column.endsWith(":float");
    if (expected.equals(actual) || !floating || expected.equals(NULL) || actual.equals(NULL)) {
      return expected.equals(actual);
    }
    double wanted = Double.parseDouble(expected);
    double allowed = Math.abs(wanted) * (column.endsWith(":float") ? 1e-6 : 1e-9);
    return Double.isFinite(wanted) && Math.abs(Double.parseDouble(actual) - wanted) <= allowed;
  }

  private static String typeName(ResultSetMetaData columns, int column) throws SQLException {
    String name = columns.getColumnTypeName(column);
    return name.equals("decimal")
        ? "decimal(%d,%d)".formatted(columns.getPrecision(column), columns.getScale(column))
        : name;
  }

  private static String escape(String text) {
    return text.replace("\\", "\\\\")
        .codePoints()
        .mapToObj(point -> point < ' ' ? "\\x%02x".formatted(point) : Character.toString(point))
        .collect(joining());
  }
}
