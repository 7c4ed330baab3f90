package io.skep.jdbc.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.sql.rowset.serial.SerialBlob;
import javax.sql.rowset.serial.SerialClob;
import org.jspecify.annotations.Nullable;

/** JDBC's conversions between Java classes. A value that does not fit is an error. */
public final class Conversions {
  /** Makes a value of one class from any other. It throws if there is none. */
  @FunctionalInterface
  private interface Converter {
    Object convert(Object value) throws SQLException;
  }

  private static final Map<Class<?>, Converter> CONVERTERS = new HashMap<>();

  static {
    CONVERTERS.put(String.class, Conversions::text);
    CONVERTERS.put(Boolean.class, Conversions::truth);
    CONVERTERS.put(Byte.class, value -> whole(value).byteValueExact());
    CONVERTERS.put(Short.class, value -> whole(value).shortValueExact());
    CONVERTERS.put(Integer.class, value -> whole(value).intValueExact());
    CONVERTERS.put(Long.class, value -> whole(value).longValueExact());
    CONVERTERS.put(BigInteger.class, value -> whole(value).toBigInteger());
    CONVERTERS.put(BigDecimal.class, Conversions::decimal);
    CONVERTERS.put(Float.class, value -> number(value).floatValue());
    CONVERTERS.put(Double.class, value -> number(value).doubleValue());
    CONVERTERS.put(byte[].class, Conversions::bytes);
    CONVERTERS.put(Blob.class, value -> new SerialBlob(bytes(value)));
    CONVERTERS.put(Clob.class, value -> new SerialClob(text(value).toCharArray()));
    CONVERTERS.put(UUID.class, value -> UUID.fromString(text(value)));
    CONVERTERS.put(LocalDate.class, Conversions::date);
    CONVERTERS.put(LocalTime.class, Conversions::time);
    CONVERTERS.put(LocalDateTime.class, Conversions::dateTime);
    CONVERTERS.put(Instant.class, value -> zoned(value).toInstant());
    CONVERTERS.put(OffsetDateTime.class, value -> zoned(value).toOffsetDateTime());
    CONVERTERS.put(ZonedDateTime.class, Conversions::zoned);
    CONVERTERS.put(java.sql.Date.class, value -> java.sql.Date.valueOf(date(value)));
    CONVERTERS.put(Time.class, value -> Time.valueOf(time(value)));
    CONVERTERS.put(Timestamp.class, Conversions::timestamp);
    CONVERTERS.put(java.util.Date.class, Conversions::timestamp);
    CONVERTERS.put(Period.class, Conversions::period);
    CONVERTERS.put(Duration.class, Conversions::duration);
    CONVERTERS.put(List.class, value -> Arrays.asList((Object[]) ((Array) value).getArray()));
    CONVERTERS.put(Map.class, value -> ((SqlStruct) value).fields());
  }

  private Conversions() {}

  public static <T> T convert(Object value, Class<T> wanted) throws SQLException {
    if (wanted.isInstance(value)) {
      return wanted.cast(value);
    }
    Converter converter = CONVERTERS.getOrDefault(wanted, same -> same);
    try {
      return wanted.cast(converter.convert(value));
    } catch (ArithmeticException e) {
      throw new SQLDataException(
          value + " is out of range for " + wanted.getSimpleName(), "22003", e);
    } catch (IllegalArgumentException | DateTimeException | ClassCastException e) {
      throw new SQLDataException(
          "The value '" + text(value) + "' cannot be converted to " + wanted.getSimpleName(),
          "22018",
          e);
    }
  }

  /** Dates and timestamps as java.sql's classes, which {@code getObject} must give. */
  public static @Nullable Object toLegacy(@Nullable Object value) {
    if (value instanceof LocalDate) {
      return java.sql.Date.valueOf((LocalDate) value);
    }
    return value instanceof LocalDateTime ? Timestamp.valueOf((LocalDateTime) value) : value;
  }

  private static String text(Object value) {
    return value instanceof byte[] ? new String((byte[]) value, UTF_8) : value.toString();
  }

  private static byte[] bytes(Object value) {
    return value instanceof byte[] ? (byte[]) value : value.toString().getBytes(UTF_8);
  }

  private static boolean truth(Object value) {
    String text = value.toString().trim();
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return Boolean.parseBoolean(text);
    }
    return decimal(value).signum() != 0;
  }

  private static Number number(Object value) {
    if (value instanceof String) {
      return Double.valueOf((String) value);
    }
    return value instanceof Number ? (Number) value : decimal(value);
  }

  private static BigDecimal decimal(Object value) {
    if (value instanceof Boolean) {
      return (Boolean) value ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    return value instanceof BigDecimal
        ? (BigDecimal) value
        : new BigDecimal(value.toString().trim());
  }

  private static BigDecimal whole(Object value) {
    BigDecimal decimal = decimal(value);
    // Settled by magnitude first, because rescaling 1e999999999 would take minutes.
    long digits = (long) decimal.precision() - decimal.scale();
    if (digits > 400) {
      throw new ArithmeticException();
    }
    return digits <= 0 ? BigDecimal.ZERO : decimal.setScale(0, RoundingMode.DOWN);
  }

  private static LocalDate date(Object value) {
    return value instanceof LocalDate ? (LocalDate) value : dateTime(value).toLocalDate();
  }

  private static LocalTime time(Object value) {
    String text = value.toString();
    return text.indexOf('-') < 0 ? LocalTime.parse(text) : dateTime(value).toLocalTime();
  }

  @SuppressWarnings("JavaUtilDate") // JDBC takes these as parameters.
  private static LocalDateTime dateTime(Object value) {
    if (value instanceof LocalDateTime) {
      return (LocalDateTime) value;
    }
    if (value instanceof OffsetDateTime) {
      return ((OffsetDateTime) value).toLocalDateTime();
    }
    if (value instanceof java.util.Date && !(value instanceof Timestamp)) {
      return new Timestamp(((java.util.Date) value).getTime()).toLocalDateTime();
    }
    String text = value.toString().trim().replace(' ', 'T');
    return text.contains("T") ? LocalDateTime.parse(text) : LocalDate.parse(text).atStartOfDay();
  }

  private static ZonedDateTime zoned(Object value) {
    if (value instanceof OffsetDateTime || value instanceof ZonedDateTime) {
      return ZonedDateTime.from((TemporalAccessor) value);
    }
    return value instanceof Instant
        ? ((Instant) value).atZone(ZoneId.systemDefault())
        : dateTime(value).atZone(ZoneId.systemDefault());
  }

  private static Timestamp timestamp(Object value) {
    return value instanceof OffsetDateTime
        ? Timestamp.from(((OffsetDateTime) value).toInstant())
        : Timestamp.valueOf(dateTime(value));
  }

  private static Period period(Object value) {
    return Period.parse(((String) value).replaceFirst("^(-?)(\\d+)-(\\d+)$", "$1P$2Y$3M"));
  }

  private static Duration duration(Object value) {
    return Duration.parse(
        ((String) value).replaceFirst("^(-?)(\\d+) (\\d+):(\\d+):(.+)$", "$1P$2DT$3H$4M$5S"));
  }
}
