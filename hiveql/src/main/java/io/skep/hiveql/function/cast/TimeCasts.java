package io.skep.hiveql.function.cast;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.FunctionSettings;
import io.skep.hiveql.function.define.Implementation;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Casts to and from dates and timestamps, other than with text. */
public final class TimeCasts {
  private static final DecimalType EXACT_SECONDS = new DecimalType(28, 9);

  private TimeCasts() {}

  static @Nullable Expression convert(Invocation call, Type target) {
    Type source = call.type(0);
    if (CommonTypes.isTemporal(source) && CommonTypes.isTemporal(target)) {
      return betweenTimes(call, source, target);
    }
    boolean fromTime = CommonTypes.isTemporal(source);
    if (!Casts.isNumberOrBoolean(fromTime ? target : source)) {
      return null;
    }
    if ((source.isNumeric() || target.isNumeric())
        && call.setting(FunctionSettings.STRICT_TIMESTAMP_CONVERSION)) {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT_TYPE,
          "Casting %s to %s is prohibited (%s)"
              .formatted(source, target, FunctionSettings.STRICT_TIMESTAMP_CONVERSION.key()));
    }
    if (source == Primitive.DATE) {
      return call.returning(target).writes(Row::setNull);
    }
    if (fromTime) {
      return toNumber(call, target);
    }
    return target == Primitive.TIMESTAMP ? fromNumber(call) : null;
  }

  private static Expression betweenTimes(Invocation call, Type source, Type target) {
    ZoneId zone =
        source == Primitive.TIMESTAMP_LOCAL_TZ || target == Primitive.TIMESTAMP_LOCAL_TZ
            ? call.zone().normalized()
            : ZoneOffset.UTC;
    return call.returning(target)
        .writes(
            row -> {
              boolean fromDate = source == Primitive.DATE;
              long seconds = fromDate ? row.getLong(0) * Zones.SECONDS_PER_DAY : row.seconds(0);
              if (source == Primitive.TIMESTAMP_LOCAL_TZ) {
                seconds = Zones.toLocal(seconds, zone);
              } else if (target == Primitive.TIMESTAMP_LOCAL_TZ) {
                seconds = Zones.toInstant(seconds, zone);
              }
              if (target == Primitive.DATE) {
                row.setLong(Math.floorDiv(seconds, Zones.SECONDS_PER_DAY));
              } else {
                row.setTime(seconds, fromDate ? 0 : row.nanos(0));
              }
            });
  }

  private static Expression toNumber(Invocation call, Type target) {
    Implementation cast = call.returning(target);
    if (target == Primitive.BOOLEAN) {
      return cast.writes(row -> row.setBoolean(row.seconds(0) != 0 || row.nanos(0) != 0));
    }
    if (target.isIntegral()) {
      int bits = Integers.bits(target);
      return cast.writes(
          row -> {
            if (Integers.wrap(row.seconds(0), bits) == row.seconds(0)) {
              row.setLong(row.seconds(0));
            } else {
              row.setNull();
            }
          });
    }
    return cast.writes(
        row -> {
          BigDecimal seconds =
              BigDecimal.valueOf(row.seconds(0)).add(BigDecimal.valueOf(row.nanos(0), 9));
          if (target instanceof DecimalType) {
            row.setDecimal(seconds);
          } else {
            row.setDouble(target == Primitive.FLOAT ? seconds.floatValue() : seconds.doubleValue());
          }
        });
  }

  /** Integers count milliseconds, unless a setting says otherwise; other numbers count seconds. */
  public static Expression fromNumber(Invocation call) {
    Type source = call.type(0);
    boolean millis =
        (source.isIntegral() || source == Primitive.BOOLEAN)
            && !call.setting(FunctionSettings.INTEGER_TIMESTAMP_IN_SECONDS);
    return call.returning(Primitive.TIMESTAMP)
        .writes(
            row -> {
              if (source.isFloating() && !Double.isFinite(row.getDouble(0))) {
                row.setNull();
                return;
              }
              BigDecimal number =
                  source.isFloating() ? BigDecimal.valueOf(row.getDouble(0)) : row.getDecimal(0);
              BigDecimal seconds = EXACT_SECONDS.fit(millis ? number.movePointLeft(3) : number);
              if (seconds == null) {
                row.setNull();
              } else {
                row.setSeconds(seconds);
              }
            });
  }
}
