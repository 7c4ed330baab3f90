package io.skep.jdbc.sql;

import io.skep.jdbc.wire.Errors;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.Array;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes Java values as HiveQL that can only ever mean those values. */
public final class Literals {
  public static final String NULL = "NULL";

  private static final int MAX_PRECISION = 38;
  private static final DateTimeFormatter TIMESTAMP =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-MM-dd HH:mm:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
          .toFormatter(Locale.ROOT);

  private Literals() {}

  public static String of(@Nullable Object value) throws SQLException {
    if (value == null) {
      return NULL;
    }
    if (value instanceof CharSequence
        || value instanceof Character
        || value instanceof UUID
        || value instanceof URL
        || value instanceof Time
        || value instanceof LocalTime) {
      return string(value.toString());
    }
    if (value instanceof Boolean) {
      return value.toString();
    }
    if (value instanceof Number) {
      return number((Number) value);
    }
    if (value instanceof byte[]) {
      return binary((byte[]) value);
    }
    if (value instanceof java.util.Date || value instanceof TemporalAccessor) {
      return temporal(value);
    }
    return complex(value);
  }

  public static String string(String text) {
    StringBuilder literal = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == '\\' || next == '\'') {
        literal.append('\\').append(next);
      } else if (next < ' ' || next == '$') {
        // The server substitutes ${...} before it parses, inside strings too.
        literal.append(String.format("\\u%04x", (int) next));
      } else {
        literal.append(next);
      }
    }
    return literal.append('\'').toString();
  }

  /** A name in backticks. */
  public static String identifier(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  private static String number(Number value) throws SQLException {
    if (value instanceof Double || value instanceof Float) {
      return "cast('" + value + "' as " + (value instanceof Float ? "float)" : "double)");
    }
    if (value instanceof Byte || value instanceof Short || value instanceof Integer) {
      return integer(value, "", Integer.MIN_VALUE, "int");
    }
    if (value instanceof Long) {
      return integer(value, "L", Long.MIN_VALUE, "bigint");
    }
    BigDecimal decimal = new BigDecimal(value.toString());
    if ((long) decimal.precision() - decimal.scale() > MAX_PRECISION
        || decimal.scale() > 2 * MAX_PRECISION) {
      throw new SQLDataException("A DECIMAL cannot hold " + decimal, "22003");
    }
    return signed(decimal.toPlainString() + "BD");
  }

  private static String integer(Number value, String suffix, long lowest, String type) {
    // The lowest value has no positive twin for a minus sign to stand before.
    return value.longValue() == lowest
        ? "cast('" + value + "' as " + type + ")"
        : signed(value + suffix);
  }

  private static String signed(String number) {
    return number.startsWith("-") ? "(" + number + ")" : number;
  }

  private static String binary(byte[] bytes) {
    StringBuilder hex = new StringBuilder("unhex('");
    for (byte value : bytes) {
      hex.append(Character.forDigit((value >> 4) & 0xF, 16));
      hex.append(Character.forDigit(value & 0xF, 16));
    }
    return hex.append("')").toString();
  }

  private static String temporal(Object value) throws SQLException {
    if (value instanceof java.sql.Date || value instanceof LocalDate) {
      return "date '" + value + "'";
    }
    if (value instanceof LocalDateTime) {
      return "timestamp '" + TIMESTAMP.format((LocalDateTime) value) + "'";
    }
    if (value instanceof Timestamp) {
      return temporal(((Timestamp) value).toLocalDateTime());
    }
    if (value instanceof java.util.Date) {
      return temporal(Timestamp.from(((java.util.Date) value).toInstant()));
    }
    if (!((TemporalAccessor) value).isSupported(ChronoField.INSTANT_SECONDS)) {
      throw unknown(value);
    }
    Instant instant = Instant.from((TemporalAccessor) value);
    return "cast('"
        + TIMESTAMP.format(instant.atOffset(ZoneOffset.UTC))
        + " UTC' as timestamp with local time zone)";
  }

  private static String complex(Object value) throws SQLException {
    if (value instanceof Array) {
      return of(((Array) value).getArray());
    }
    if (value instanceof Struct) {
      return call("struct", Arrays.asList(((Struct) value).getAttributes()));
    }
    if (value instanceof Collection) {
      return call("array", (Collection<?>) value);
    }
    List<@Nullable Object> arguments = new ArrayList<>();
    if (value instanceof Map) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        arguments.add(entry.getKey());
        arguments.add(entry.getValue());
      }
      return call("map", arguments);
    }
    if (!value.getClass().isArray()) {
      throw unknown(value);
    }
    for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) {
      arguments.add(java.lang.reflect.Array.get(value, i));
    }
    return call("array", arguments);
  }

  private static String call(String function, Collection<?> arguments) throws SQLException {
    StringJoiner call = new StringJoiner(", ", function + "(", ")");
    for (Object argument : arguments) {
      call.add(of(argument));
    }
    return call.toString();
  }

  private static SQLException unknown(Object value) {
    return Errors.unsupported("A parameter of class " + value.getClass().getName());
  }
}
