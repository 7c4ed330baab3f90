package io.skep.hiveql.function.math;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.cast.Decimals;
import io.skep.hiveql.function.cast.Integers;
import io.skep.hiveql.function.define.Constants;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.function.operator.Overflow;
import io.skep.hiveql.function.time.CalendarFunctions;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;

/** Rounds numbers. */
public final class RoundingFunctions extends Family {
  /** Beyond this many places to either side, rounding a double changes nothing more. */
  private static final int MAX_PLACES = 400;

  /** Below this, scaling a double errs by far less than {@link #CLEAR_OF_HALF}. */
  private static final double SMALL = 1e11;

  private static final double CLEAR_OF_HALF = 0.499;

  public RoundingFunctions() {
    super("Rounding");
    define("round(any a[, int places])")
        .summary("Rounds to some decimal places, by default 0. A half goes away from zero.")
        .example("round(1234.567, 2)", "1234.57")
        .bind(call -> round(call, RoundingMode.HALF_UP));
    define("bround(any a[, int places])")
        .summary("Rounds to some decimal places, by default 0. A half goes to the even digit.")
        .example("bround(2.5)", "2")
        .bind(call -> round(call, RoundingMode.HALF_EVEN));
    define("floor(number a)")
        .summary("The greatest whole number that is at most a: a bigint, or a decimal.")
        .example("floor(-2.1)", "-3")
        .bind(call -> whole(call, RoundingMode.FLOOR));
    define("ceiling(number a)", "ceil")
        .summary("The least whole number that is at least a: a bigint, or a decimal.")
        .example("ceiling(2.1)", "3")
        .bind(call -> whole(call, RoundingMode.CEILING));
    define("trunc(primitive value[, primitive unit])")
        .summary(
            "Cuts a number to some decimal places, or a date to the start of its month (MM, MON,"
                + " MONTH), quarter (Q, QUARTER) or year (YY, YYYY, YEAR).")
        .example("trunc('2024-05-17', 'MM')", "2024-05-01")
        .bind(
            call ->
                call.type(0).isNumeric() || call.count() == 1 || call.type(1).isNumeric()
                    ? round(call, RoundingMode.DOWN)
                    : CalendarFunctions.truncate(call));
  }

  private static Expression round(Invocation call, RoundingMode mode) {
    if (call.type(0) == Primitive.VOID) {
      return Literal.NULL;
    }
    Type type =
        call.orElse(1, Literal.of(0)).expect(0, Parameter.NUMBER).expect(1, Parameter.INT).type(0);
    if (type instanceof DecimalType decimal) {
      return roundDecimal(call, decimal, mode);
    }
    if (type.isFloating()) {
      boolean single = type == Primitive.FLOAT;
      return call.returning(type)
          .writes(
              row -> {
                double rounded = round(row.getDouble(0), places(row), mode);
                row.setDouble(single ? (float) rounded : rounded);
              });
    }
    if (call.known(1) instanceof Integer places && places >= 0) {
      return call.argument(0);
    }
    boolean strict = call.strict();
    return call.returning(type)
        .writes(
            row -> {
              BigInteger rounded =
                  row.getDecimal(0).setScale(Math.min(0, places(row)), mode).toBigInteger();
              if (strict && rounded.bitLength() >= Integers.bits(type)) {
                throw Overflow.of(rounded.toString(), type);
              }
              row.setLong(Integers.wrap(rounded.longValue(), Integers.bits(type)));
            });
  }

  private static Expression roundDecimal(Invocation call, DecimalType input, RoundingMode mode) {
    boolean known = Constants.unwrap(call.argument(1)) instanceof Literal;
    int places = known ? (Integer) Objects.requireNonNullElse(call.known(1), 0) : input.scale();
    int scale = Math.clamp(places, 0, DecimalType.MAX_PRECISION);
    boolean carries = mode != RoundingMode.DOWN && (!known || places < input.scale());
    int precision = input.integerDigits() + (carries ? 1 : 0) + scale;
    boolean isCast =
        known
            && places >= 0
            && precision <= DecimalType.MAX_PRECISION
            && mode == RoundingMode.HALF_UP;
    boolean strict = call.strict();
    return call.returning(
            new DecimalType(Math.clamp(precision, 1, DecimalType.MAX_PRECISION), scale))
        .sql(isCast ? "{0}" : null)
        .writes(
            row -> Overflow.setDecimal(row, row.getDecimal(0).setScale(places(row), mode), strict));
  }

  private static int places(Row row) {
    return Math.clamp(row.getLong(1), -MAX_PLACES, MAX_PLACES);
  }

  /** Rounds the digits that the double prints as. Cutting, as in Hive, takes its exact value. */
  public static double round(double value, int places, RoundingMode mode) {
    if (!Double.isFinite(value)) {
      return value;
    }
    if (places >= 0 && places <= Decimals.LONG_DIGITS) {
      double factor = (double) Decimals.powerOfTen(places);
      double scaled = Math.abs(value) * factor - (mode == RoundingMode.DOWN ? 0.5 : 0);
      double nearest = Math.rint(scaled);
      if (scaled < SMALL && Math.abs(scaled - nearest) < CLEAR_OF_HALF) {
        return Math.copySign(nearest / factor, value) + 0.0;
      }
    }
    BigDecimal exact =
        mode == RoundingMode.DOWN ? new BigDecimal(value) : BigDecimal.valueOf(value);
    return exact.setScale(places, mode).doubleValue();
  }

  private static Expression whole(Invocation call, RoundingMode mode) {
    String sql = mode == RoundingMode.FLOOR ? "floor({0})" : "ceil({0})";
    if (call.type(0) instanceof DecimalType decimal) {
      return call.returning(
              new DecimalType(Math.min(decimal.integerDigits() + 1, DecimalType.MAX_PRECISION), 0))
          .sql(sql)
          .value(row -> row.getDecimal(0).setScale(0, mode));
    }
    if (call.type(0).isFloating()) {
      call.replace(
          0,
          call.convert(0, Primitive.DOUBLE)
              .returning(Primitive.DOUBLE)
              .sql(sql)
              .writes(
                  row ->
                      row.setDouble(
                          mode == RoundingMode.FLOOR
                              ? Math.floor(row.getDouble(0))
                              : Math.ceil(row.getDouble(0)))));
    }
    return call.convert(0, Primitive.BIGINT).argument(0);
  }
}
