package io.skep.system.functions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes random, well-typed expressions over {@link EdgeValues}, by the rules of a resource. */
final class ExpressionGenerator {
  private static final Pattern HOLE = Pattern.compile("\\{([a-z]+)(!?)}");
  private static final List<String> RESULTS =
      List.of(
          "integer", "int", "int", "number", "double", "decimal", "decimal", "boolean", "boolean",
          "text", "string", "string", "time", "strings", "ints");

  private final Random random;
  private final Map<String, List<String>> forms = new HashMap<>();

  private final Set<String> calls = new LinkedHashSet<>();

  ExpressionGenerator(long seed) throws IOException {
    random = new Random(seed);
    for (String line : lines("expression-rules.txt")) {
      String[] rule = line.split(": ", 2);
      forms.computeIfAbsent(rule[0], _ -> new ArrayList<>()).add(rule[1]);
    }
  }

  /** A resource's lines, less comments. */
  static List<String> lines(String name) throws IOException {
    try (InputStream in = ExpressionGenerator.class.getResourceAsStream("/functions/" + name)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .toList();
    }
  }

  /** This many different expressions. */
  List<String> next(int count) {
    return Stream.generate(this::next).distinct().limit(count).toList();
  }

  /** The calls that make up a generated expression. */
  List<String> stepsOf(String expression) {
    return calls.stream().filter(expression::contains).toList();
  }

  private String next() {
    String kind = pick(RESULTS);
    String expression = expand(kind, 1 + random.nextInt(3), false);
    // The driver cannot show every date, and shows timestamps in its own way.
    return kind.equals("time") ? "cast(" + expression + " as string)" : expression;
  }

  private String expand(String kind, int depth, boolean mayBeConstant) {
    List<EdgeValues.Column> columns =
        EdgeValues.COLUMNS.stream().filter(column -> column.kind().equals(kind)).toList();
    if (!columns.isEmpty() && (depth <= 0 || !forms.containsKey(kind))) {
      EdgeValues.Column column = pick(columns);
      int row = random.nextInt(EdgeValues.ROWS);
      String literal = mayBeConstant && random.nextInt(3) == 0 ? column.literal(row) : null;
      return Objects.requireNonNullElse(literal, column.name());
    }
    // Arrays have no columns, so they end with their first form. Kinds that only choose add no
    // depth.
    boolean array = kind.equals("strings") || kind.equals("ints");
    String form = array && depth <= 0 ? forms.get(kind).getFirst() : pick(forms.get(kind));
    boolean chooses = columns.isEmpty() && !array;
    StringBuilder expression = new StringBuilder();
    Matcher hole = HOLE.matcher(form);
    // Each call starts with a column, because Hive's optimizer retypes the constants that it folds.
    for (boolean first = true; hole.find(); first = false) {
      int inner = chooses ? depth : depth - 1 - random.nextInt(2);
      String part =
          expand(
              hole.group(1), hole.group(2).isEmpty() ? inner : 0, chooses ? mayBeConstant : !first);
      hole.appendReplacement(expression, Matcher.quoteReplacement(part));
    }
    hole.appendTail(expression);
    if (!chooses) {
      calls.add(expression.toString());
    }
    return expression.toString();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
