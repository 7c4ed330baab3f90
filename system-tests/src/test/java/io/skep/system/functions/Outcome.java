package io.skep.system.functions;

import static org.assertj.core.api.Assertions.catchThrowable;

import io.skep.system.Sql;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An expression's type and its value in each row, or else the error that it raised. */
record Outcome(String type, List<String> values, String error) {
  /** Runs many expressions to a statement, and halves a statement that fails. */
  static List<Outcome> of(Connection connection, List<String> expressions, String from) {
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("select " + aliased(expressions) + from)) {
      List<Outcome> outcomes = new ArrayList<>();
      for (int i = 1; i <= expressions.size(); i++) {
        outcomes.add(new Outcome(typeOf(rows.getMetaData(), i), new ArrayList<>(), null));
      }
      while (rows.next()) {
        for (int i = 0; i < outcomes.size(); i++) {
          outcomes.get(i).values().add(rows.getString(i + 1));
        }
      }
      return outcomes;
    } catch (SQLException e) {
      int half = expressions.size() / 2;
      if (half == 0) {
        return List.of(new Outcome("", List.of(), String.valueOf(e.getMessage())));
      }
      return Stream.of(expressions.subList(0, half), expressions.subList(half, expressions.size()))
          .flatMap(part -> of(connection, part, from).stream())
          .toList();
    }
  }

  static boolean fails(Connection connection, List<String> constants) {
    return catchThrowable(() -> Sql.execute(connection, "select " + aliased(constants))) != null;
  }

  private static String aliased(List<String> expressions) {
    return IntStream.range(0, expressions.size())
        .mapToObj(i -> expressions.get(i) + " as e" + i)
        .collect(Collectors.joining(", "));
  }

  private static String typeOf(ResultSetMetaData columns, int column) throws SQLException {
    String name = columns.getColumnTypeName(column);
    return name.equals("decimal")
        ? "decimal(%d,%d)".formatted(columns.getPrecision(column), columns.getScale(column))
        : name;
  }

  boolean failed() {
    return error != null;
  }

  /** Whether a row has this value. */
  boolean has(int row, String other) {
    String value = values.get(row);
    if (Objects.equals(value, other) || value == null || other == null) {
      return Objects.equals(value, other);
    }
    if (type.startsWith("decimal")) {
      return new BigDecimal(value).compareTo(new BigDecimal(other)) == 0;
    }
    if (type.equals("char")) {
      // Hive pads some results over constants and not over columns.
      return value.stripTrailing().equals(other.stripTrailing());
    }
    // Compared as numbers, because Java 17 and 25 print a few of them differently.
    return (type.equals("double") && Double.parseDouble(value) == Double.parseDouble(other))
        || (type.equals("float") && Float.parseFloat(value) == Float.parseFloat(other));
  }
}
