package io.skep.hiveql.function.operator;

import io.skep.core.type.DecimalType;
import io.skep.hiveql.function.cast.CommonTypes;
import io.skep.hiveql.function.cast.Decimals;
import io.skep.hiveql.function.cast.NominalTypes;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Arithmetic on decimals, with Hive's precision and scale. */
public final class DecimalArithmetic {
  /** The scale that a result keeps when it must give up digits. */
  private static final int MIN_SCALE = 6;

  private static final int MAX = DecimalType.MAX_PRECISION;

  private DecimalArithmetic() {}

  static Expression bind(Invocation call, Operation operation) {
    for (int i = 0; i < 2 && operation != Operation.ADD && operation != Operation.SUBTRACT; i++) {
      call.replace(i, NominalTypes.widened(call.argument(i), call.context()));
    }
    DecimalType left = Decimals.typeOf(call.argument(0));
    DecimalType right = Decimals.typeOf(call.argument(1));
    call.convert(0, left).convert(1, right);
    DecimalType result = resultType(operation, left, right);
    boolean strict = call.strict();
    String exact = sql(operation, left, right, result, strict);
    return call.returning(result)
        .sql(exact)
        .spark(exact == null ? null : operation.sql("{0}", "{1}"))
        .writes(writer(operation, left, right, result, strict));
  }

  /** A decimal divided by a decimal or an integer, rounded half up to the given type. */
  public static Expression divide(Invocation call, DecimalType result) {
    DecimalType left = CommonTypes.asDecimal(call.type(0));
    DecimalType right = CommonTypes.asDecimal(call.type(1));
    return call.returning(result)
        .writes(writer(Operation.DIVIDE, left, right, result, call.strict()));
  }

  private static DecimalType resultType(Operation operation, DecimalType left, DecimalType right) {
    int scale = Math.max(left.scale(), right.scale());
    int digits = Math.max(left.integerDigits(), right.integerDigits());
    return switch (operation) {
      case ADD, SUBTRACT -> bounded(digits + 1, scale);
      case MULTIPLY ->
          bounded(left.integerDigits() + right.integerDigits() + 1, left.scale() + right.scale());
      case DIVIDE ->
          bounded(
              left.integerDigits() + right.scale(),
              Math.max(MIN_SCALE, left.scale() + right.precision() + 1));
      case REMAINDER -> bounded(Math.min(left.integerDigits(), right.integerDigits()), scale);
      case MODULO -> new DecimalType(Math.min(MAX, digits + scale), scale);
    };
  }

  private static DecimalType bounded(int integerDigits, int scale) {
    return integerDigits + scale <= MAX
        ? new DecimalType(integerDigits + scale, scale)
        : new DecimalType(MAX, Math.max(MAX - integerDigits, Math.min(scale, MIN_SCALE)));
  }

  /** DuckDB never rounds a sum or a product, and it fails where one overflows. */
  private static @Nullable String sql(
      Operation operation,
      DecimalType left,
      DecimalType right,
      DecimalType result,
      boolean strict) {
    if (operation.compareTo(Operation.DIVIDE) >= 0) {
      return null;
    }
    boolean product = operation == Operation.MULTIPLY;
    int scale = product ? left.scale() + right.scale() : Math.max(left.scale(), right.scale());
    int widest = Math.max(left.integerDigits(), right.integerDigits());
    int digits = product ? left.integerDigits() + right.integerDigits() : widest + 1;
    if (scale != result.scale()
        || (digits + scale > MAX && !strict)
        || (!product && widest + scale > MAX)) {
      return null;
    }
    // With two operands of up to 18 digits, DuckDB may give the result no more than that.
    if (digits + scale > Decimals.LONG_DIGITS && left.fitsLong() && right.fitsLong()) {
      DecimalType wide = new DecimalType(Decimals.LONG_DIGITS + 1, left.scale());
      return operation.sql("CAST({0} AS " + Decimals.sql(wide) + ")", "{1}");
    }
    return operation.sql("{0}", "{1}");
  }

  private static Row.Writer writer(
      Operation operation,
      DecimalType left,
      DecimalType right,
      DecimalType result,
      boolean strict) {
    return row -> {
      if (operation.compareTo(Operation.DIVIDE) >= 0 && row.fitsLong(1) && row.unscaled(1) == 0) {
        row.setNull();
      } else if (!setQuickly(row, operation, left.scale(), right.scale(), result)) {
        Overflow.setDecimal(
            row, compute(operation, row.getDecimal(0), row.getDecimal(1), result), strict);
      }
    };
  }

  /** Computes in longs, and returns false if the values are too large for that. */
  private static boolean setQuickly(
      Row row, Operation operation, int leftScale, int rightScale, DecimalType result) {
    if (!row.fitsLong(0) || !row.fitsLong(1)) {
      return false;
    }
    int leftZeros =
        switch (operation) {
          case MULTIPLY -> 0;
          case DIVIDE -> result.scale() + rightScale - leftScale;
          default -> result.scale() - leftScale;
        };
    int rightZeros =
        operation == Operation.MULTIPLY || operation == Operation.DIVIDE
            ? 0
            : result.scale() - rightScale;
    if (!Decimals.canShift(row.unscaled(0), leftZeros)
        || !Decimals.canShift(row.unscaled(1), rightZeros)) {
      return false;
    }
    long left = row.unscaled(0) * Decimals.powerOfTen(leftZeros);
    long right = row.unscaled(1) * Decimals.powerOfTen(rightZeros);
    long value =
        switch (operation) {
          case ADD -> left + right;
          case SUBTRACT -> left - right;
          case MULTIPLY -> left * right;
          case DIVIDE -> Decimals.divideHalfUp(left, right);
          case REMAINDER -> left % right;
          case MODULO -> Math.floorMod(left, right);
        };
    if (operation == Operation.MULTIPLY) {
      int excess = leftScale + rightScale - result.scale();
      if (Math.multiplyHigh(left, right) != value >> (Long.SIZE - 1)
          || excess > Decimals.LONG_DIGITS) {
        return false;
      }
      value = Decimals.divideHalfUp(value, Decimals.powerOfTen(excess));
    }
    row.setUnscaled(value);
    return Decimals.hasDigits(value, result.precision());
  }

  private static BigDecimal compute(
      Operation operation, BigDecimal left, BigDecimal right, DecimalType result) {
    return switch (operation) {
      case ADD -> left.add(right);
      case SUBTRACT -> left.subtract(right);
      case MULTIPLY -> left.multiply(right);
      case DIVIDE -> left.divide(right, result.scale(), RoundingMode.HALF_UP);
      case REMAINDER -> left.remainder(right);
      case MODULO -> left.remainder(right).add(right).remainder(right);
    };
  }
}
