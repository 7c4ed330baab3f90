package io.skep.hiveql.function.operator;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.cast.Integers;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import org.jspecify.annotations.Nullable;

/** Arithmetic on integers of one type. Overflow is an error, or wraps around if not strict. */
public final class IntegerArithmetic {
  private static final String WIDE_LEFT = "CAST({0} AS BIGINT)";

  private IntegerArithmetic() {}

  static Expression bind(Invocation call, Operation operation) {
    Type type = call.type(0);
    int bits = Integers.bits(type);
    if (operation == Operation.REMAINDER || operation == Operation.MODULO) {
      return remainder(call, operation, bits);
    }
    boolean strict = call.strict();
    return call.returning(type)
        .sql(strict ? operation.sql("{0}", "{1}") : wrapping(operation.sql(WIDE_LEFT, "{1}"), bits))
        .spark(strict ? operation.sql("{0}", "{1}") : null)
        .writes(
            row -> {
              long left = row.getLong(0);
              long right = row.getLong(1);
              long result =
                  switch (operation) {
                    case ADD -> left + right;
                    case SUBTRACT -> left - right;
                    default -> left * right;
                  };
              long wrapped = Integers.wrap(result, bits);
              if (strict && (wrapped != result || overflowsLong(operation, left, right, result))) {
                throw operation.overflow(row);
              }
              row.setLong(wrapped);
            });
  }

  static Expression negate(Invocation call) {
    return changeSign(call, "(- %s)", false);
  }

  public static Expression abs(Invocation call) {
    return changeSign(call, "abs(%s)", true);
  }

  /** DIV, over two BIGINTs. */
  static Expression quotient(Invocation call) {
    boolean strict = call.strict();
    return call.returning(Primitive.BIGINT)
        .sql(isPositive(call.known(1)) ? "({0} // {1})" : null)
        .writes(
            row -> {
              long divisor = row.getLong(1);
              if (divisor == 0) {
                row.setNull();
              } else if (strict && divisor == -1 && row.getLong(0) == Long.MIN_VALUE) {
                throw Operation.DIVIDE.overflow(row);
              } else {
                row.setLong(row.getLong(0) / divisor);
              }
            });
  }

  private static Expression changeSign(Invocation call, String form, boolean onlyNegative) {
    Type type = call.type(0);
    int bits = Integers.bits(type);
    boolean strict = call.strict();
    long least = -1L << (bits - 1);
    return call.returning(type)
        .sql(strict ? form.formatted("{0}") : wrapping(form.formatted(WIDE_LEFT), bits))
        .writes(
            row -> {
              long value = row.getLong(0);
              if (strict && value == least) {
                throw Overflow.of(form.formatted(value), type);
              }
              row.setLong(onlyNegative && value > 0 ? value : Integers.wrap(-value, bits));
            });
  }

  private static Expression remainder(Invocation call, Operation operation, int bits) {
    // DuckDB refuses the least integer % -1.
    String sql = null;
    if (operation == Operation.REMAINDER && isPositive(call.known(1))) {
      sql = operation.sql(call, "{0}");
    } else if (operation == Operation.REMAINDER && bits < Long.SIZE) {
      sql = operation.sql(call, WIDE_LEFT);
    }
    return call.returning(call.type(0))
        .sql(sql)
        .writes(
            row -> {
              long divisor = row.getLong(1);
              if (divisor == 0) {
                row.setNull();
              } else if (operation == Operation.REMAINDER) {
                row.setLong(row.getLong(0) % divisor);
              } else {
                row.setLong(Math.floorMod(row.getLong(0), divisor));
              }
            });
  }

  private static @Nullable String wrapping(String wide, int bits) {
    return bits < Long.SIZE ? Integers.wrapSql(wide, bits) : null;
  }

  private static boolean isPositive(@Nullable Object value) {
    return value instanceof Number number && number.longValue() > 0;
  }

  private static boolean overflowsLong(Operation operation, long left, long right, long result) {
    return switch (operation) {
      case ADD -> ((left ^ result) & (right ^ result)) < 0;
      case SUBTRACT -> ((left ^ right) & (left ^ result)) < 0;
      default -> Math.multiplyHigh(left, right) != result >> (Long.SIZE - 1);
    };
  }
}
