package io.skep.formats.evolve;

import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextParser;
import io.skep.core.text.TextPrinter;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import io.skep.formats.io.Texts;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZoneId;
import java.util.Optional;

/** Converts between scalar types, as Hive's readers do when a file is older than its table. */
public final class ScalarConverters {
  private static final long SECONDS_PER_DAY = 86_400;
  private static final int NANO_DIGITS = 9;
  private static final double LONG_LIMIT = 0x1p63;

  private final ZoneId zone;

  ScalarConverters(ZoneId zone) {
    this.zone = zone;
  }

  /** Whether every value of one type is the same value in the other. */
  public static boolean widens(Type from, Type to) {
    if (from.isIntegral() && to.isIntegral()) {
      return maximum(from) <= maximum(to);
    }
    if (from instanceof DecimalType narrow && to instanceof DecimalType wide) {
      return narrow.scale() <= wide.scale() && narrow.integerDigits() <= wide.integerDigits();
    }
    return from.equals(to) || (from == Primitive.FLOAT && to == Primitive.DOUBLE);
  }

  Optional<Converter> find(Type from, Type to) {
    if (isBytes(from) || isBytes(to)) {
      return Optional.of(throughText(from, to));
    }
    if (isTime(from) && isTime(to)) {
      return Optional.of(betweenTimes(from, to));
    }
    boolean fromNumber = isNumber(from) || from == Primitive.TIMESTAMP;
    return fromNumber && isNumber(to) ? Optional.of(toNumber(from, to)) : Optional.empty();
  }

  private Converter throughText(Type from, Type to) {
    // A CHAR is held without its padding, and converts without it.
    TextPrinter printer = TextPrinter.of(from.isText() ? Primitive.STRING : from, zone);
    TextParser parser = isBytes(to) ? Texts.parser(to, zone) : TextParser.forCast(to, zone);
    TextBuffer text = new TextBuffer();
    return (source, sourceRow, target, row) -> {
      text.clear();
      printer.print(source, sourceRow, text);
      if (!parser.parse(text.bytes(), 0, text.length(), target, row)) {
        target.setNull(row);
      }
    };
  }

  private Converter betweenTimes(Type from, Type to) {
    ZoneShift shift = ZoneShift.of(zone, false);
    return (source, sourceRow, target, row) -> {
      long second;
      int nano = 0;
      if (source instanceof TimeVector times) {
        second = times.seconds()[sourceRow];
        nano = times.nanos()[sourceRow];
      } else {
        second = ((LongVector) source).values()[sourceRow] * SECONDS_PER_DAY;
      }
      second = from == Primitive.TIMESTAMP_LOCAL_TZ ? shift.toLocal(second) : second;
      second = to == Primitive.TIMESTAMP_LOCAL_TZ ? shift.toUtc(second) : second;
      if (target instanceof TimeVector times) {
        times.setTime(row, second, nano);
      } else {
        ((LongVector) target).values()[row] = Math.floorDiv(second, SECONDS_PER_DAY);
      }
    };
  }

  private static Converter toNumber(Type from, Type to) {
    if (to == Primitive.BOOLEAN) {
      return (source, sourceRow, target, row) ->
          ((LongVector) target).values()[row] = asDouble(source, sourceRow) == 0 ? 0 : 1;
    }
    if (to.isFloating()) {
      return (source, sourceRow, target, row) -> {
        double value = asDouble(source, sourceRow);
        ((DoubleVector) target).values()[row] = to == Primitive.FLOAT ? (float) value : value;
      };
    }
    if (to instanceof DecimalType decimal) {
      return toDecimal(from, decimal);
    }
    long max = maximum(to);
    if (from.isIntegral()) {
      return (source, sourceRow, target, row) ->
          setInteger(((LongVector) source).values()[sourceRow], max, target, row);
    }
    return (source, sourceRow, target, row) -> {
      if (Math.abs(asDouble(source, sourceRow)) < LONG_LIMIT) {
        setInteger(asDecimal(source, sourceRow).longValue(), max, target, row);
      } else {
        target.setNull(row);
      }
    };
  }

  private static Converter toDecimal(Type from, DecimalType to) {
    if (from instanceof DecimalType stored && widens(from, to) && to.fitsLong()) {
      long factor = BigInteger.TEN.pow(to.scale() - stored.scale()).longValueExact();
      return (source, sourceRow, target, row) ->
          ((LongVector) target).values()[row] = ((LongVector) source).values()[sourceRow] * factor;
    }
    return (source, sourceRow, target, row) -> {
      boolean finite = !from.isFloating() || Double.isFinite(asDouble(source, sourceRow));
      target.set(row, finite ? to.fit(asDecimal(source, sourceRow)) : null);
    };
  }

  private static void setInteger(long value, long max, Vector target, int row) {
    if (value > max || value < -max - 1) {
      target.setNull(row);
    } else {
      ((LongVector) target).values()[row] = value;
    }
  }

  private static double asDouble(Vector source, int row) {
    return switch (source) {
      case DoubleVector doubles -> doubles.values()[row];
      case LongVector longs when !(source.type() instanceof DecimalType) ->
          (double) longs.values()[row];
      default -> asDecimal(source, row).doubleValue();
    };
  }

  private static BigDecimal asDecimal(Vector source, int row) {
    return switch (source) {
      case TimeVector times ->
          BigDecimal.valueOf(times.nanos()[row], NANO_DIGITS)
              .add(BigDecimal.valueOf(times.seconds()[row]));
      case LongVector longs ->
          BigDecimal.valueOf(
              longs.values()[row], source.type() instanceof DecimalType type ? type.scale() : 0);
      case WideDecimalVector wide -> wide.getDecimal(row);
      default -> new BigDecimal(String.valueOf(source.get(row)));
    };
  }

  private static long maximum(Type integral) {
    return switch ((Primitive) integral) {
      case TINYINT -> Byte.MAX_VALUE;
      case SMALLINT -> Short.MAX_VALUE;
      case INT -> Integer.MAX_VALUE;
      default -> Long.MAX_VALUE;
    };
  }

  private static boolean isBytes(Type type) {
    return type.isText() || type == Primitive.BINARY;
  }

  private static boolean isNumber(Type type) {
    return type.isNumeric() || type == Primitive.BOOLEAN;
  }

  private static boolean isTime(Type type) {
    return type == Primitive.DATE
        || type == Primitive.TIMESTAMP
        || type == Primitive.TIMESTAMP_LOCAL_TZ;
  }
}
