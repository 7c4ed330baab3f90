package io.skep.hiveql.function.cast;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** IN with a list of values. */
public final class InLists {
  private InLists() {}

  /** Text and other candidates are compared apart, so that {@code s IN (1, 'x')} can find 'x'. */
  public static Expression of(Expression value, List<Expression> candidates, BindContext context) {
    Map<Boolean, List<Expression>> byKind =
        candidates.stream()
            .filter(candidate -> !isNeverEqual(value, candidate, context))
            .collect(
                Collectors.partitioningBy(
                    candidate -> value.type().isText() && candidate.type().isText()));
    List<Expression> tests = new ArrayList<>();
    for (List<Expression> alike : byKind.values()) {
      if (!alike.isEmpty()) {
        List<Expression> all =
            new Comparisons(context)
                .comparable(Stream.concat(Stream.of(value), alike.stream()).toList());
        tests.add(new Expression.In(all.getFirst(), List.copyOf(all.subList(1, all.size()))));
      }
    }
    return tests.isEmpty()
        ? new Expression.Comparison(Expression.Comparator.NOT_EQUAL, value, value)
        : Expressions.or(tests);
  }

  /** Beside a numeric column, Hive drops a word from the list; it does not become a NULL. */
  private static boolean isNeverEqual(Expression value, Expression candidate, BindContext context) {
    return value.type().isNumeric()
        && !(value instanceof Literal)
        && candidate instanceof Literal(Type _, String _)
        && Casts.cast(candidate, Primitive.DOUBLE, context)
            .equals(Literal.nullOf(Primitive.DOUBLE));
  }
}
