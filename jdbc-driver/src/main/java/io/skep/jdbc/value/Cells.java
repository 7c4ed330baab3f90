package io.skep.jdbc.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.jdbc.wire.ColumnData;
import java.math.BigDecimal;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads fetched values that are not NULL. The common getters go straight from the bytes. */
public final class Cells {
  private static final int MAX_LONG_DIGITS = 18;
  private static final int DATE_LENGTH = 10;

  private Cells() {}

  /** The text that Apache's driver gives. */
  public static String text(ColumnData data, int row, HiveType type) {
    if (type.kind() == TypeKind.BOOLEAN && data instanceof ColumnData.Longs) {
      return Boolean.toString(((ColumnData.Longs) data).get(row) != 0);
    }
    String text = data.text(row);
    return type.kind() == TypeKind.TIMESTAMP && text.indexOf('.') < 0 ? text + ".0" : text;
  }

  /** The exact value: java.time for dates and times, and Array, Map or Struct for the complex. */
  public static Object value(ColumnData data, int row, HiveType type) throws SQLException {
    if (data instanceof ColumnData.Doubles) {
      return ((ColumnData.Doubles) data).get(row);
    }
    if (data instanceof ColumnData.Longs) {
      return integer(((ColumnData.Longs) data).get(row), type.kind());
    }
    ColumnData.Bytes bytes = (ColumnData.Bytes) data;
    Object value = null;
    if (type.kind() == TypeKind.BINARY) {
      value = Arrays.copyOfRange(bytes.data(), bytes.start(row), bytes.end(row));
    } else if (type.kind() == TypeKind.DECIMAL) {
      value = smallDecimal(bytes.data(), bytes.start(row), bytes.end(row));
    } else if (type.kind() == TypeKind.DATE) {
      int day = day(data, row);
      value = day > 0 ? date(day) : null;
    }
    return value != null ? value : parse(data.text(row), type);
  }

  /** A DATE as a number such as 20240131; 0 if its year has not four digits. */
  public static int day(ColumnData data, int row) {
    ColumnData.Bytes bytes = (ColumnData.Bytes) data;
    int start = bytes.start(row);
    if (bytes.end(row) - start != DATE_LENGTH) {
      return 0;
    }
    byte[] text = bytes.data();
    return digits(text, start, 4) * 10_000
        + digits(text, start + 5, 2) * 100
        + digits(text, start + 8, 2);
  }

  /** The date of a number that {@link #day} has given. */
  public static LocalDate date(int day) {
    return LocalDate.of(day / 10_000, day / 100 % 100, day % 100);
  }

  static Object parse(String text, HiveType type) throws SQLException {
    try {
      return type.kind().isComplex() ? ComplexText.parse(text, type) : scalar(text, type.kind());
    } catch (IllegalArgumentException | DateTimeException | IndexOutOfBoundsException e) {
      throw new SQLDataException(
          "The value '" + text + "' cannot be read as " + type.kind().hiveName(), "22018", e);
    }
  }

  static Object scalar(String text, TypeKind kind) {
    switch (kind) {
      case BOOLEAN:
        return Boolean.valueOf(text);
      case TINYINT:
      case SMALLINT:
      case INT:
      case BIGINT:
        return integer(Long.parseLong(text), kind);
      case FLOAT:
      case DOUBLE:
        return Double.valueOf(text);
      case DECIMAL:
        return new BigDecimal(text);
      case BINARY:
        return text.getBytes(UTF_8);
      case DATE:
        return LocalDate.parse(text);
      case TIMESTAMP:
        return LocalDateTime.parse(text.replace(' ', 'T'));
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        String[] parts = text.split(" ");
        LocalDateTime local = LocalDateTime.parse(parts[0] + "T" + parts[1]);
        return local.atZone(ZoneId.of(parts[2])).toOffsetDateTime();
      default:
        return text;
    }
  }

  private static Object integer(long value, TypeKind kind) {
    switch (kind) {
      case BOOLEAN:
        return value != 0;
      case TINYINT:
        return (byte) value;
      case SMALLINT:
        return (short) value;
      case INT:
        return (int) value;
      default:
        return value;
    }
  }

  /** Null if the text is long or has an exponent. */
  private static @Nullable BigDecimal smallDecimal(byte[] text, int start, int end) {
    if (end == start || end - start > MAX_LONG_DIGITS) {
      return null;
    }
    boolean negative = text[start] == '-';
    long unscaled = 0;
    int scale = 0;
    for (int i = negative ? start + 1 : start; i < end; i++) {
      if (text[i] == '.') {
        scale = end - i - 1;
      } else if (text[i] >= '0' && text[i] <= '9') {
        unscaled = unscaled * 10 + (text[i] - '0');
      } else {
        return null;
      }
    }
    return BigDecimal.valueOf(negative ? -unscaled : unscaled, scale);
  }

  private static int digits(byte[] text, int start, int count) {
    int value = 0;
    for (int i = start; i < start + count; i++) {
      value = value * 10 + (text[i] - '0');
    }
    return value;
  }
}
