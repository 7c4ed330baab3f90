package io.skep.hiveql.function.operator;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.function.cast.CommonTypes;
import io.skep.hiveql.function.cast.Zones;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Adds and subtracts dates, timestamps and intervals. */
final class TimeArithmetic {
  private static final int NANOS_PER_SECOND = 1_000_000_000;

  private TimeArithmetic() {}

  static Expression binary(Invocation call, Operation operation) {
    Expression result =
        switch (operation) {
          case ADD -> add(isFirstAnOffset(call) ? swapped(call) : call, 1);
          case SUBTRACT -> add(call, -1);
          default -> null;
        };
    if (result == null) {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT,
          "Cannot apply %s to %s and %s".formatted(call.name(), call.type(0), call.type(1)));
    }
    return result;
  }

  static Expression negate(Invocation call) {
    return call.returning(call.type(0))
        .writes(
            call.type(0) == Primitive.INTERVAL_YEAR_MONTH
                ? row -> row.setLong(-row.getLong(0))
                : row -> setTime(row, -row.seconds(0), -row.nanos(0)));
  }

  private static boolean isFirstAnOffset(Invocation call) {
    return CommonTypes.isTemporal(call.type(1)) && !CommonTypes.isTemporal(call.type(0));
  }

  private static Invocation swapped(Invocation call) {
    return Invocation.of(call.name(), call.context(), call.argument(1), call.argument(0));
  }

  private static @Nullable Expression add(Invocation call, int sign) {
    if (call.types().contains(Primitive.VOID)) {
      return Literal.nullOf(Coercions.commonType(call.types(), "operands"));
    }
    if (call.type(0).isText()) {
      call.convert(0, Primitive.TIMESTAMP);
    }
    Type left = call.type(0);
    Type right = call.type(1);
    if (!CommonTypes.isTemporal(left)) {
      return left.equals(right) ? addIntervals(call, sign) : null;
    }
    if (right == Primitive.INTERVAL_YEAR_MONTH) {
      return addMonths(call, sign);
    }
    if (right == Primitive.INTERVAL_DAY_TIME) {
      call.convert(0, left == Primitive.DATE ? Primitive.TIMESTAMP : left);
      return addTimes(call, call.type(0), sign);
    }
    if (left == Primitive.DATE && right.isIntegral()) {
      return call.call(sign > 0 ? "date_add" : "date_sub", call.argument(0), call.argument(1));
    }
    if (sign < 0 && CommonTypes.isTemporal(right)) {
      if (call.unify() == Primitive.DATE) {
        call.convertAll(Primitive.TIMESTAMP);
      }
      return addTimes(call, Primitive.INTERVAL_DAY_TIME, sign);
    }
    return null;
  }

  private static Expression addIntervals(Invocation call, int sign) {
    if (call.type(0) == Primitive.INTERVAL_DAY_TIME) {
      return addTimes(call, Primitive.INTERVAL_DAY_TIME, sign);
    }
    boolean strict = call.strict();
    return call.returning(Primitive.INTERVAL_YEAR_MONTH)
        .writes(
            row ->
                Overflow.setInteger(
                    row, row.getLong(0) + sign * row.getLong(1), Integer.SIZE, strict));
  }

  private static Expression addTimes(Invocation call, Type result, int sign) {
    return call.returning(result)
        .writes(
            row ->
                setTime(
                    row,
                    row.seconds(0) + sign * row.seconds(1),
                    row.nanos(0) + sign * row.nanos(1)));
  }

  private static Expression addMonths(Invocation call, int sign) {
    Type type = call.type(0);
    if (type == Primitive.DATE) {
      return call.returning(type)
          .writes(row -> row.setDate(plusMonths(row.getLong(0), sign * row.getLong(1))));
    }
    ZoneId zone = type == Primitive.TIMESTAMP ? ZoneOffset.UTC : call.zone();
    return call.returning(type)
        .writes(
            row -> {
              long local = Zones.toLocal(row.seconds(0), zone);
              long day = Math.floorDiv(local, Zones.SECONDS_PER_DAY);
              long days = plusMonths(day, sign * row.getLong(1)) - day;
              setTime(
                  row, Zones.toInstant(local + days * Zones.SECONDS_PER_DAY, zone), row.nanos(0));
            });
  }

  private static long plusMonths(long epochDay, long months) {
    return LocalDate.ofEpochDay(epochDay).plusMonths(months).toEpochDay();
  }

  private static void setTime(Row row, long seconds, int nanos) {
    row.setTime(
        seconds + Math.floorDiv(nanos, NANOS_PER_SECOND), Math.floorMod(nanos, NANOS_PER_SECOND));
  }
}
