package io.skep.hiveql.function.operator;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import io.skep.hiveql.function.cast.Decimals;
import io.skep.hiveql.function.cast.Integers;
import io.skep.hiveql.function.define.Row;
import java.math.BigDecimal;

/** The error that stands where Hive would wrap an integer or give NULL for a decimal. */
public final class Overflow {
  private Overflow() {}

  public static SkepException of(String what, Type type) {
    return SkepException.strict(
        ErrorCode.NUMERIC_OVERFLOW,
        "Arithmetic overflow: %s does not fit in %s. Cast to a wider type first"
            .formatted(what, type));
  }

  /** Sets an integer result, which may be too large for its type but not for a long. */
  public static void setInteger(Row row, long value, int bits, boolean strict) {
    long wrapped = Integers.wrap(value, bits);
    if (strict && wrapped != value) {
      throw of(Long.toString(value), row.result().type());
    }
    row.setLong(wrapped);
  }

  /** Sets a decimal result, rounded to its scale. */
  public static void setDecimal(Row row, BigDecimal value, boolean strict) {
    row.setDecimal(value);
    if (strict && row.result().isNull(row.index())) {
      throw of(Decimals.normalized(value).toPlainString(), row.result().type());
    }
  }

  static String show(Row row, int argument) {
    return row.getDecimal(argument).toPlainString();
  }
}
