package io.skep.hiveql.function.cast;

import io.skep.core.type.DecimalType;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.math.BigDecimal;
import java.util.stream.LongStream;

/** Arithmetic on unscaled decimals that fit in a long. */
public final class Decimals {
  public static final int LONG_DIGITS = 18;

  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> power * 10).limit(LONG_DIGITS + 1).toArray();

  private Decimals() {}

  public static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }

  /** Whether the value has at most this many digits. */
  public static boolean hasDigits(long value, int digits) {
    return digits > LONG_DIGITS
        || (digits >= 0 && value > -POWERS_OF_TEN[digits] && value < POWERS_OF_TEN[digits]);
  }

  /** Whether the value still has at most 18 digits with this many zeros after it. */
  public static boolean canShift(long value, int zeros) {
    return zeros >= 0 && hasDigits(value, LONG_DIGITS - zeros);
  }

  /** Divides, rounding a half away from zero. */
  public static long divideHalfUp(long dividend, long divisor) {
    long quotient = dividend / divisor;
    long remainder = Math.abs(dividend % divisor);
    if (remainder >= Math.abs(divisor) - remainder) {
      return quotient + ((dividend < 0) == (divisor < 0) ? 1 : -1);
    }
    return quotient;
  }

  /** An integer's or a decimal's type as a decimal. A literal has only the digits that it needs. */
  public static DecimalType typeOf(Expression number) {
    if (number.type().isIntegral()
        && number instanceof Literal literal
        && literal.value() instanceof Number value) {
      return new DecimalType(BigDecimal.valueOf(value.longValue()).precision(), 0);
    }
    return CommonTypes.asDecimal(number.type());
  }

  /** The value with no zeros at the end of its fraction, which is how Hive holds a decimal. */
  public static BigDecimal normalized(BigDecimal value) {
    BigDecimal stripped = value.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }

  /** DuckDB's name for the type. */
  public static String sql(DecimalType type) {
    return "DECIMAL(" + type.precision() + "," + type.scale() + ")";
  }
}
