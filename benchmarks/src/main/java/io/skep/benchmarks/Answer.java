package io.skep.benchmarks;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A query's column types and its cells, row after row. */
record Answer(List<String> types, List<String> cells) {
  static final Answer NONE = new Answer(List.of(), List.of());

  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

  /** Runs any statement; one with no result gives {@link #NONE}. */
  static Answer of(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      return statement.execute(sql) ? of(statement.getResultSet(), sql) : NONE;
    }
  }

  private static Answer of(ResultSet results, String sql) throws SQLException {
    ResultSetMetaData columns = results.getMetaData();
    List<String> names = new ArrayList<>();
    List<String> types = new ArrayList<>();
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      String label = columns.getColumnLabel(column).toLowerCase(Locale.ROOT);
      names.add(label.substring(label.lastIndexOf('.') + 1));
      String type = columns.getColumnTypeName(column);
      types.add(
          type.equals("decimal")
              ? "decimal(%d,%d)".formatted(columns.getPrecision(column), columns.getScale(column))
              : type);
    }
    List<List<String>> rows = new ArrayList<>();
    while (results.next()) {
      List<String> cells = new ArrayList<>();
      for (int column = 1; column <= types.size(); column++) {
        cells.add(String.valueOf(results.getString(column)));
      }
      rows.add(cells);
    }
    return new Answer(types, Ties.settle(sql, names, rows).stream().flatMap(List::stream).toList());
  }

  Answer rowCount() {
    return new Answer(List.of(), List.of(Integer.toString(cells.size() / types.size())));
  }

  /** Whether the rows are equal, to the digits that the less exact of two products gives. */
  boolean isCloseTo(Answer other) {
    return cells.size() == other.cells.size()
        && IntStream.range(0, cells.size()).allMatch(i -> close(cells.get(i), other.cells.get(i)));
  }

  private static boolean close(String left, String right) {
    if (left.equals(right) || !NUMBER.matcher(left).matches() || !NUMBER.matcher(right).matches()) {
      return left.equals(right);
    }
    BigDecimal first = new BigDecimal(left);
    BigDecimal second = new BigDecimal(right);
    int scale = Math.min(first.scale(), second.scale());
    double rounding = scale == 0 ? 0 : Math.pow(10, -scale);
    return first.subtract(second).abs().doubleValue()
        <= Math.max(rounding, 1e-12 * Math.abs(first.doubleValue()));
  }
}
