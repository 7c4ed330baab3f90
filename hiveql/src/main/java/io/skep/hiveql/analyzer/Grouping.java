package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Select;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A GROUP BY clause.
 *
 * @param keys all different
 * @param sets each a list of positions in the keys; empty for a plain grouping
 */
record Grouping(List<Expression> keys, List<List<Integer>> sets) {
  static final Grouping NONE = new Grouping(List.of(), List.of());

  /** The grouping id has a bit for each key. */
  private static final int MAX_KEYS = 63;

  private static final int MAX_CUBE_KEYS = 12;

  static Grouping analyze(
      Select.GroupBy groupBy,
      Namespace columns,
      SelectList items,
      Aggregation aggregation,
      Environment env) {
    Clause clause = new Clause("GROUP BY", columns, items.aliases(false), null, null);
    ExpressionAnalyzer expressions = new ExpressionAnalyzer(clause, env);
    Map<Expression, Integer> keys = new LinkedHashMap<>();
    Function<Expr, Integer> position =
        key -> keys.computeIfAbsent(key(key, items, aggregation, expressions), _ -> keys.size());
    List<Integer> listed = groupBy.keys().stream().map(position).toList();
    List<List<Integer>> sets =
        switch (groupBy.kind()) {
          case PLAIN -> List.of();
          case ROLLUP -> rollup(listed);
          case CUBE -> cube(listed);
          case SETS ->
              groupBy.sets().stream().map(set -> set.stream().map(position).toList()).toList();
        };
    if (!sets.isEmpty() && keys.size() > MAX_KEYS) {
      throw tooMany("Grouping sets", MAX_KEYS);
    }
    return new Grouping(
        List.copyOf(keys.keySet()),
        sets.stream().map(set -> set.stream().distinct().sorted().toList()).toList());
  }

  private static Expression key(
      Expr key, SelectList items, Aggregation aggregation, ExpressionAnalyzer expressions) {
    Expression value = expressions.analyze(key);
    if (key instanceof Expr.NumberLiteral number && number.type() == Primitive.INT) {
      Environment env = expressions.environment();
      int position = number.value().intValue();
      // Where Hive takes the number for a constant and accepts the query, the item is a function
      // of the other keys, so that grouping by it as well changes nothing.
      if (env.setting(AnalyzerSettings.GROUP_BY_POSITION)
          || env.setting(AnalyzerSettings.ANY_POSITION)
          || (position >= 1
              && position <= items.items().size()
              && Expressions.isPure(items.items().get(position - 1).value())
              && aggregation.isAboutOneRow(items.items().get(position - 1).value()))) {
        value = items.items().get(items.positionOf(number, "GROUP BY")).value();
      }
    }
    if (!aggregation.isAboutOneRow(value)) {
      throw new SkepException(
          ErrorCode.MISPLACED_AGGREGATE,
          key.position(),
          "GROUP BY cannot use an item that has an aggregate, window or table function");
    }
    return value;
  }

  private static List<List<Integer>> rollup(List<Integer> keys) {
    return IntStream.rangeClosed(0, keys.size())
        .mapToObj(dropped -> keys.subList(0, keys.size() - dropped))
        .toList();
  }

  private static List<List<Integer>> cube(List<Integer> keys) {
    if (keys.size() > MAX_CUBE_KEYS) {
      throw tooMany("CUBE", MAX_CUBE_KEYS);
    }
    return IntStream.range(0, 1 << keys.size())
        .mapToObj(
            dropped ->
                IntStream.range(0, keys.size())
                    .filter(i -> (dropped >> i & 1) == 0)
                    .mapToObj(keys::get)
                    .toList())
        .toList();
  }

  private static SkepException tooMany(String what, int limit) {
    return new SkepException(
        ErrorCode.LIMIT_EXCEEDED, what + " can have at most " + limit + " keys");
  }
}
