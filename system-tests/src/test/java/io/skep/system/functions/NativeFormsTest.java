package io.skep.system.functions;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A function's form in DuckDB's SQL gives what its kernel gives. Over columns an expression runs
 * natively wherever it can, and over constants the kernels fold it.
 */
class NativeFormsTest {
  private static final int PER_STATEMENT = 25;
  private static final Pattern WORD = Pattern.compile("\\b[a-z][a-z0-9]*\\b(?!['(])");

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void columnsAndConstantsAgree(boolean strict) throws Exception {
    ExpressionGenerator generator =
        new ExpressionGenerator(Long.getLong("skep.seed", 1) + (strict ? 1 : 0));
    List<String> expressions = generator.next(Integer.getInteger("skep.expressions", 300));
    List<String> differences = new ArrayList<>();
    try (Connection connection = TestServer.shared().connect()) {
      Sql.execute(connection, "set skep.strict=" + strict);
      for (List<String> some :
          expressions.stream().gather(Gatherers.windowFixed(PER_STATEMENT)).toList()) {
        List<Outcome> overColumns = Outcome.of(connection, some, EdgeValues.inline());
        List<Integer> succeeded = new ArrayList<>();
        for (int i = 0; i < some.size(); i++) {
          if (!overColumns.get(i).failed()) {
            succeeded.add(i);
          } else if (!strict
              || !overflows(connection, generator.stepsOf(some.get(i)), overColumns.get(i))) {
            differences.add(some.get(i) + " => " + overColumns.get(i).error());
          }
        }
        List<String> constants =
            succeeded.stream().flatMap(i -> forEachRow(some.get(i)).stream()).toList();
        Iterator<Outcome> folded = Outcome.of(connection, constants, "").iterator();
        for (int i : succeeded) {
          for (int row = 0; row < EdgeValues.ROWS; row++) {
            Outcome expected = folded.next();
            // The engine may find an answer without doing the step that overflows.
            boolean agrees =
                expected.failed()
                    ? strict && expected.error().contains("overflow")
                    : overColumns.get(i).has(row, expected.values().getFirst());
            if (!agrees) {
              differences.add(
                  "%s => row %d is %s, not %s"
                      .formatted(some.get(i), row, overColumns.get(i).values().get(row), expected));
            }
          }
        }
      }
    }
    assertThat(differences).isEmpty();
  }

  /** Whether the failure is an overflow that some step also has over constants. */
  private static boolean overflows(Connection connection, List<String> steps, Outcome outcome) {
    return outcome.error().contains("overflow")
        && steps.stream().anyMatch(step -> Outcome.fails(connection, forEachRow(step)));
  }

  private static List<String> forEachRow(String expression) {
    return IntStream.range(0, EdgeValues.ROWS)
        .mapToObj(
            row ->
                WORD.matcher(expression)
                    .replaceAll(word -> Matcher.quoteReplacement(constant(word.group(), row))))
        .toList();
  }

  private static String constant(String word, int row) {
    for (EdgeValues.Column column : EdgeValues.COLUMNS) {
      if (column.name().equals(word)) {
        // A bare integer would count as a decimal of fewer digits than its column does.
        return column.type().endsWith("int")
            ? "(~ ~ " + column.constant(row) + ")"
            : column.constant(row);
      }
    }
    return word;
  }
}
