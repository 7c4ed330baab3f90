package io.skep.hiveql.function.aggregate;

import io.skep.core.text.TextParser;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.cast.NominalTypes;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.operator.DecimalArithmetic;
import io.skep.hiveql.function.operator.Overflow;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import java.math.BigDecimal;
import java.time.ZoneOffset;

/** Sums and means. */
final class Sums {
  /** The digits that Hive adds to a decimal for its sum. */
  private static final int SUM_DIGITS = 10;

  /** The digits that Hive adds to a decimal's fraction for its mean. */
  private static final int MEAN_DIGITS = 4;

  private static final int MAX = DecimalType.MAX_PRECISION;

  private Sums() {}

  static Expression sum(Aggregation aggregation) {
    Invocation call = aggregation.call();
    if (call.type(0).isText()) {
      call.replace(0, numberOrZero(call));
    }
    numeric(call);
    if (call.type(0) instanceof DecimalType decimal) {
      return NominalTypes.mark(
          decimalSum(aggregation, decimal),
          sumType((DecimalType) NominalTypes.of(call.argument(0))),
          call.context());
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
    int digits = ((DecimalType) NominalTypes.of(aggregation.call().argument(0))).integerDigits();
    int scale = Math.min(decimal.scale() + MEAN_DIGITS, MAX - digits);
    return DecimalArithmetic.divide(
        aggregation.finish(
            decimalSum(aggregation, decimal), aggregation.natively("count", Primitive.BIGINT)),
        new DecimalType(digits + scale, scale));
  }

  /** In a sum, text that is no number counts as zero, and so makes the sum other than NULL. */
  private static Expression numberOrZero(Invocation sum) {
    return Invocation.of("number_or_zero", sum.context(), sum.argument(0))
        .returning(Primitive.DOUBLE)
        .perThread(
            () -> {
              TextParser parser = TextParser.forCast(Primitive.DOUBLE, ZoneOffset.UTC);
              return row -> {
                if (!parser.parse(
                    row.data(0), row.start(0), row.end(0), row.result(), row.index())) {
                  row.setDouble(0);
                }
              };
            });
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

  private static DecimalType sumType(DecimalType input) {
    return new DecimalType(Math.min(input.precision() + SUM_DIGITS, MAX), input.scale());
  }

  private static Expression decimalSum(Aggregation aggregation, DecimalType input) {
    DecimalType type = sumType(input);
    // DuckDB fails where a sum overflows, but Hive gives NULL.
    return input.precision() + SUM_DIGITS <= MAX || aggregation.call().strict()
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
