package io.skep.hiveql.function.define;

import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.ScalarFunction;
import java.util.List;
import java.util.Map;

/**
 * Integers that were computed from constants. Hive types {@code price / 7} by the digits of the 7,
 * but {@code price / (3 + 4)} by those of an INT, so such a value must not pass for a literal.
 */
public final class Constants {
  private static final String COMPUTED = "computed";

  private Constants() {}

  static Expression computed(Literal value) {
    if (!value.type().isIntegral() || value.value() == null) {
      return value;
    }
    ScalarFunction identity =
        new ScalarFunction(
            COMPUTED,
            List.of(value.type()),
            value.type(),
            true,
            Map.of(Dialect.DUCKDB, "{0}", Dialect.SPARK, "{0}"),
            () -> new Row(row -> row.copy(0), true));
    return new Expression.Call(identity, List.of(value));
  }

  /** The literal that a computed integer equals. Any other expression is returned as it is. */
  public static Expression unwrap(Expression expression) {
    return expression instanceof Expression.Call call && call.function().name().equals(COMPUTED)
        ? call.arguments().getFirst()
        : expression;
  }
}
