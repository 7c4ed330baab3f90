package io.skep.hiveql.function.aggregate;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.operator.DecimalArithmetic;
import io.skep.hiveql.function.operator.Overflow;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import java.math.BigDecimal;

/** Sums and means. */
final class Sums {
  /** The digits that Hive adds to a decimal for its sum. */
  private static final int SUM_DIGITS = 10;

  /** The digits that Hive adds to a decimal's fraction for its mean. */
  private static final int MEAN_DIGITS = 4;

  private static final int MAX = DecimalType.MAX_PRECISION;

  private Sums() {}

  static Expression sum(Aggregation aggregation) {
    Invocation call = numeric(aggregation.call());
    if (call.type(0) instanceof DecimalType decimal) {
      return decimalSum(aggregation, decimal);
    }
    if (call.type(0) == Primitive.BIGINT) {
      return bigintSum(aggregation);
    }
    return aggregation.natively(
        "sum", call.type(0).isIntegral() ? Primitive.BIGINT : Primitive.DOUBLE);
  }

  static Expression mean(Aggregation aggregation) {
    if (!(numeric(aggregation.call()).type(0) instanceof DecimalType decimal)) {
      return aggregation.natively("avg", Primitive.DOUBLE);
    }
    int scale = Math.min(decimal.scale() + MEAN_DIGITS, MAX - decimal.integerDigits());
    return DecimalArithmetic.divide(
        aggregation.finish(
            decimalSum(aggregation, decimal), aggregation.natively("count", Primitive.BIGINT)),
        new DecimalType(decimal.integerDigits() + scale, scale));
  }

  /** Makes the argument an integer, a decimal or a double. */
  private static Invocation numeric(Invocation call) {
    if (call.type(0) == Primitive.TIMESTAMP) {
      Expression seconds =
          Invocation.of("epoch_seconds", call.context(), call.argument(0))
              .returning(Primitive.DOUBLE)
              .writes(row -> row.setDouble(row.seconds(0) + row.nanos(0) / 1e9));
      return call.replace(0, seconds);
    }
    call.expect(0, Parameter.NUMBER);
    return call.type(0).isFloating() ? call.convert(0, Primitive.DOUBLE) : call;
  }

  private static Expression bigintSum(Aggregation aggregation) {
    Invocation result = aggregation.finish(aggregation.natively("sum", new DecimalType(MAX, 0)));
    boolean strict = result.strict();
    return result
        .returning(Primitive.BIGINT)
        .writes(
            row -> {
              if (strict && !row.fitsLong(0)) {
                throw Overflow.of("the sum " + row.getDecimal(0), Primitive.BIGINT);
              }
              row.setLong(row.unscaled(0));
            });
  }

  private static Expression decimalSum(Aggregation aggregation, DecimalType input) {
    int precision = input.precision() + SUM_DIGITS;
    DecimalType type = new DecimalType(Math.min(precision, MAX), input.scale());
    // DuckDB fails where a sum overflows, but Hive gives NULL.
    return precision <= MAX || aggregation.call().strict()
        ? aggregation.natively("sum", type)
        : aggregation.accumulating(type, false, () -> new DecimalSum(type));
  }

  private static final class DecimalSum implements AggregateFunction.Accumulator {
    private final DecimalType type;
    private BigDecimal sum = BigDecimal.ZERO;
    private boolean empty = true;

    DecimalSum(DecimalType type) {
      this.type = type;
    }

    @Override
    public void add(Batch arguments, int row) {
      if (arguments.column(0).get(row) instanceof BigDecimal value) {
        sum = sum.add(value);
        empty = false;
      }
    }

    @Override
    public void merge(AggregateFunction.Accumulator other) {
      DecimalSum that = (DecimalSum) other;
      sum = sum.add(that.sum);
      empty &= that.empty;
    }

    @Override
    public void finish(Vector result, int row) {
      result.set(row, empty ? null : type.fit(sum));
    }
  }
}
