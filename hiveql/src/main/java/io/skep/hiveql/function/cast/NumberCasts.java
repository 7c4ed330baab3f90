package io.skep.hiveql.function.cast;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.define.Implementation;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Casts among numbers and booleans. */
final class NumberCasts {
  /** A number of this many digits, and its power of ten, are exact as doubles. */
  private static final int EXACT_DOUBLE_DIGITS = 15;

  /** The engine's own conversion to the result type. */
  private static final String WIDEN = "{0}";

  private NumberCasts() {}

  static Expression convert(Invocation call, Type target) {
    Type source = call.type(0);
    Implementation cast = call.returning(target);
    if (target == Primitive.BOOLEAN) {
      return cast.sql("({0} <> 0)")
          .writes(
              source.isFloating()
                  ? row -> row.setBoolean(row.getDouble(0) != 0)
                  : row -> row.setBoolean(!row.fitsLong(0) || row.unscaled(0) != 0));
    }
    if (target instanceof DecimalType decimal) {
      return toDecimal(cast, source, decimal);
    }
    return target.isFloating()
        ? toFloating(cast, source, target)
        : toInteger(cast, source, Integers.bits(target));
  }

  private static Expression toInteger(Implementation cast, Type source, int bits) {
    if (source.isFloating()) {
      // As in Java, the narrower types take the low bits of an INT.
      double limit = Math.scalb(1.0, Math.max(bits, Integer.SIZE) - 1);
      return cast.sql(bits < Integer.SIZE ? null : truncating(bits))
          .writes(
              row -> {
                double value = row.getDouble(0);
                if (Math.ceil(value) >= -limit && value < limit) {
                  row.setLong(Integers.wrap((long) value, bits));
                } else {
                  row.setNull();
                }
              });
    }
    if (source instanceof DecimalType) {
      return cast.sql(bits < Integer.SIZE ? null : truncating(bits))
          .writes(
              row -> {
                BigInteger whole = row.getDecimal(0).toBigInteger();
                if (whole.bitLength() < bits) {
                  row.setLong(whole.longValue());
                } else {
                  row.setNull();
                }
              });
    }
    return cast.sql(
            Integers.bits(source) < bits ? WIDEN : Integers.wrapSql("CAST({0} AS BIGINT)", bits))
        .spark(Integers.bits(source) < bits ? WIDEN : null)
        .writes(row -> row.setLong(Integers.wrap(row.getLong(0), bits)));
  }

  private static String truncating(int bits) {
    return "TRY_CAST(trunc({0}) AS " + (bits == Long.SIZE ? "BIGINT)" : "INTEGER)");
  }

  private static Expression toFloating(Implementation cast, Type source, Type target) {
    boolean single = target == Primitive.FLOAT;
    if (source.isFloating()) {
      return cast.sql(single ? null : WIDEN).writes(row -> row.setDouble((float) row.getDouble(0)));
    }
    if (!(source instanceof DecimalType decimal)) {
      return cast.standardSql(WIDEN)
          .writes(
              single
                  ? row -> row.setDouble((float) row.getLong(0))
                  : row -> row.setDouble((double) row.getLong(0)));
    }
    if (single) {
      return cast.writes(row -> row.setDouble(row.getDecimal(0).floatValue()));
    }
    return cast.sql(decimal.precision() <= EXACT_DOUBLE_DIGITS ? WIDEN : null)
        .writes(row -> row.setDouble(row.getDecimal(0).doubleValue()));
  }

  private static Expression toDecimal(Implementation cast, Type source, DecimalType target) {
    if (source.isFloating()) {
      boolean single = source == Primitive.FLOAT;
      return cast.writes(
          row -> {
            double value = row.getDouble(0);
            if (!Double.isFinite(value)) {
              row.setNull();
            } else if (single) {
              row.setDecimal(new BigDecimal(Float.toString((float) value)));
            } else {
              row.setDecimal(BigDecimal.valueOf(value));
            }
          });
    }
    DecimalType from =
        source == Primitive.BOOLEAN ? new DecimalType(1, 0) : CommonTypes.asDecimal(source);
    int zeros = target.scale() - from.scale();
    boolean lossless = zeros >= 0 && target.integerDigits() >= from.integerDigits();
    return cast.standardSql(lossless ? WIDEN : null).writes(row -> rescale(row, zeros, target));
  }

  private static void rescale(Row row, int zeros, DecimalType target) {
    long value = row.unscaled(0);
    boolean quick =
        row.fitsLong(0)
            && (zeros < 0 ? -zeros <= Decimals.LONG_DIGITS : Decimals.canShift(value, zeros));
    if (!quick) {
      row.setDecimal(row.getDecimal(0));
      return;
    }
    long rescaled =
        zeros < 0
            ? Decimals.divideHalfUp(value, Decimals.powerOfTen(-zeros))
            : value * Decimals.powerOfTen(zeros);
    if (Decimals.hasDigits(rescaled, target.precision())) {
      row.setUnscaled(rescaled);
    } else {
      row.setNull();
    }
  }
}
