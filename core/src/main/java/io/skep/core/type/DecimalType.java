package io.skep.core.type;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** DECIMAL. A value is a {@code BigDecimal} with exactly this scale. */
public record DecimalType(int precision, int scale) implements Type {
  public static final int MAX_PRECISION = 38;

  /** What a bare {@code DECIMAL} in a statement means. */
  public static final DecimalType DEFAULT = new DecimalType(10, 0);

  private static final int MAX_LONG_PRECISION = 18;

  public DecimalType {
    if (precision < 1 || precision > MAX_PRECISION) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          "Decimal precision " + precision + " is not between 1 and 38");
    }
    if (scale < 0 || scale > precision) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          "Decimal scale " + scale + " is not between 0 and the precision, " + precision);
    }
  }

  public int integerDigits() {
    return precision - scale;
  }

  /** Whether every unscaled value fits in a {@code long}. */
  public boolean fitsLong() {
    return precision <= MAX_LONG_PRECISION;
  }

  /** Rounds half up to this scale; null if the value then has too many digits. */
  public @Nullable BigDecimal fit(BigDecimal value) {
    // Settled by magnitude first, because rescaling 1e999999999 would take minutes.
    long magnitude = (long) value.precision() - value.scale();
    if (value.signum() == 0 || magnitude < -scale) {
      return BigDecimal.valueOf(0, scale);
    }
    if (magnitude > integerDigits()) {
      return null;
    }
    BigDecimal rounded = value.setScale(scale, RoundingMode.HALF_UP);
    return rounded.precision() <= precision ? rounded : null;
  }

  @Override
  public String toString() {
    return "decimal(" + precision + "," + scale + ")";
  }
}
