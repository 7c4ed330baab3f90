package io.skep.hiveql.function.operator;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.cast.Zones;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.syntax.Expr;
import java.util.Locale;

/** Makes intervals from {@code INTERVAL value unit}. */
public final class Intervals {
  private static final DecimalType EXACT_SECONDS = new DecimalType(27, 9);

  private Intervals() {}

  public static Expression of(Expression value, Expr.IntervalUnit unit, BindContext context) {
    Invocation call =
        Invocation.of("interval_" + unit.name().toLowerCase(Locale.ROOT), context, value);
    Expression interval =
        switch (unit) {
          case YEAR_TO_MONTH -> call.convert(0, Primitive.INTERVAL_YEAR_MONTH).argument(0);
          case DAY_TO_SECOND -> call.convert(0, Primitive.INTERVAL_DAY_TIME).argument(0);
          case YEAR -> months(call, 12);
          case MONTH -> months(call, 1);
          case WEEK -> seconds(call, 7 * Zones.SECONDS_PER_DAY);
          case DAY -> seconds(call, Zones.SECONDS_PER_DAY);
          case HOUR -> seconds(call, 3600);
          case MINUTE -> seconds(call, 60);
          case SECOND -> exactSeconds(call);
        };
    if (value instanceof Literal given
        && given.value() != null
        && interval.equals(Literal.nullOf(interval.type()))) {
      throw call.invalid("'" + given.value() + "' is not a valid interval");
    }
    return interval;
  }

  private static Expression months(Invocation call, int each) {
    boolean strict = call.strict();
    return call.expect(0, Parameter.INT)
        .returning(Primitive.INTERVAL_YEAR_MONTH)
        .writes(row -> Overflow.setInteger(row, row.getLong(0) * each, Integer.SIZE, strict));
  }

  private static Expression seconds(Invocation call, int each) {
    return call.expect(0, Parameter.INT)
        .returning(Primitive.INTERVAL_DAY_TIME)
        .writes(row -> row.setTime(row.getLong(0) * each, 0));
  }

  private static Expression exactSeconds(Invocation call) {
    if (call.type(0).isIntegral()) {
      return call.returning(Primitive.INTERVAL_DAY_TIME)
          .writes(row -> row.setTime(row.getLong(0), 0));
    }
    return call.convert(0, EXACT_SECONDS)
        .returning(Primitive.INTERVAL_DAY_TIME)
        .writes(row -> row.setSeconds(row.getDecimal(0)));
  }
}
