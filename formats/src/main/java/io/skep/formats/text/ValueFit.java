package io.skep.formats.text;

import io.skep.core.catalog.Column;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.formats.text.Sample.Row;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds a column whose values are plainly not spelt as its type is. */
final class ValueFit {
  private static final String AS_STRING =
      "Declare the column as STRING and convert it in a query, or change the file";

  /** A way of spelling values that files often have, and that Hive reads as NULL. */
  private record Habit(Predicate<Type> types, Pattern spelling, String name) {
    Habit(Predicate<Type> types, String spelling, String name) {
      this(types, Pattern.compile(spelling, Pattern.CASE_INSENSITIVE), name);
    }
  }

  private static final List<Habit> HABITS =
      List.of(
          new Habit(_ -> true, "\\s*\".*\"\\s*", "it is in quotes, which only OpenCSVSerde reads"),
          new Habit(
              Type::isNumeric,
              "[-+]?\\d{1,3}([,'\u2019\\h]\\d{3})+(\\.\\d*)?",
              "it has thousands separators or a decimal comma"),
          new Habit(Type::isNumeric, "[-+]?[\\d.\\h]*,\\d+(e[-+]?\\d+)?", "it has a decimal comma"),
          new Habit(Type::isNumeric, "[-+]?\\d{1,3}(\\.\\d{3}){2,}", "it has thousands separators"),
          new Habit(
              Type::isNumeric,
              "-?\\p{Sc}\\h*[-\\d.,]+|[-\\d.,]+\\h*[\\p{Sc}%]",
              "it has a currency or percent sign"),
          new Habit(
              Type::isNumeric,
              "\\([\\d.,]+\\)|[\\d.,]+-|\u2212[\\d.,]+",
              "its minus is written another way"),
          new Habit(Type::isIntegral, "[-+]?[\\d.]+e[-+]?\\d+", "it has an exponent"),
          new Habit(_ -> true, "\\h+\\S.*|.*\\S\\h+", "it has spaces around it"),
          new Habit(
              Primitive.BOOLEAN::equals, "[01tfyn]|yes|no", "a boolean must be true or false"),
          new Habit(
              Primitive.DATE::equals, ".*\\d.*\\d.*\\d.*", "a date must be written as yyyy-MM-dd"),
          new Habit(
              Primitive.TIMESTAMP::equals,
              ".*\\d.*\\d.*\\d.*",
              "a timestamp must be written as yyyy-MM-dd HH:mm:ss, unless SERDEPROPERTIES ('timestamp.formats'='...') gives another pattern"));

  private static final int MAX_SPELLING_LENGTH = 100;

  private ValueFit() {}

  static Optional<String> misfit(Sample sample) {
    return IntStream.range(0, sample.columns().size())
        .mapToObj(column -> misfit(sample, column))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /**
   * A lone bad cell is NULL, as schema-on-read requires; a habit that recurs is not a lone cell.
   */
  private static Optional<String> misfit(Sample sample, int position) {
    Column column = sample.columns().get(position);
    List<Row> failing = sample.rows().stream().filter(row -> row.fails(position)).toList();
    long parsed = sample.rows().stream().filter(row -> row.parsed().get(position)).count();
    if (failing.isEmpty()) {
      return Optional.empty();
    }
    for (Habit habit : HABITS) {
      List<Row> rows =
          failing.stream()
              .filter(row -> has(habit, column.type(), row.value(position).orElse("")))
              .toList();
      if (!rows.isEmpty() && (parsed == 0 || (rows.size() > 1 && 10L * rows.size() >= parsed))) {
        return Optional.of(message(rows.getFirst(), position, column, ": " + habit.name()));
      }
    }
    return parsed == 0
        ? Optional.of(message(failing.getFirst(), position, column, ", and nor does any other"))
        : Optional.empty();
  }

  private static boolean has(Habit habit, Type type, String text) {
    return habit.types().test(type)
        && text.length() <= MAX_SPELLING_LENGTH
        && habit.spelling().matcher(text).matches();
  }

  private static String message(Row row, int position, Column column, String why) {
    return "in line %d, the value %s of column %s does not parse as %s%s. %s"
        .formatted(
            row.number(),
            Sample.show(row.value(position).orElse("")),
            column.name(),
            column.type(),
            why,
            AS_STRING);
  }
}
