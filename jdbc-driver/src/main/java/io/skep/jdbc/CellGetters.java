package io.skep.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.jdbc.value.Cells;
import io.skep.jdbc.value.Conversions;
import io.skep.jdbc.value.HiveType;
import io.skep.jdbc.value.TypeKind;
import io.skep.jdbc.wire.ColumnData;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Calendar;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The part of a result set that reads the cells of the current row, by position. */
public abstract class CellGetters extends LabelGetters {
  private final SkepResultSetMetaData columns;
  private final RowCursor cursor;
  private final SqlDates dates = new SqlDates();
  private boolean wasNull;

  CellGetters(SkepResultSetMetaData columns, RowCursor cursor) {
    this.columns = columns;
    this.cursor = cursor;
  }

  /** The column's data, or null if the cell is NULL. */
  private @Nullable ColumnData data(int column) throws SQLException {
    boolean isVoid = columns.type(column).kind() == TypeKind.VOID;
    ColumnData data = cursor.batch().column(column - 1);
    wasNull = isVoid || data.isNull(cursor.rowInBatch());
    return wasNull ? null : data;
  }

  private <T> T getOr(int column, Class<T> type, T ifNull) throws SQLException {
    T value = getObject(column, type);
    return value == null ? ifNull : value;
  }

  @Override
  public boolean wasNull() {
    return wasNull;
  }

  @Override
  public @Nullable String getString(int column) throws SQLException {
    ColumnData data = data(column);
    return data == null ? null : Cells.text(data, cursor.rowInBatch(), columns.type(column));
  }

  @Override
  public <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
    if (type == String.class || type == Object.class) {
      return type.cast(type == String.class ? getString(column) : getObject(column));
    }
    ColumnData data = data(column);
    return data == null
        ? null
        : Conversions.convert(Cells.value(data, cursor.rowInBatch(), columns.type(column)), type);
  }

  @Override
  public @Nullable Object getObject(int column) throws SQLException {
    ColumnData data = data(column);
    if (data == null) {
      return null;
    }
    HiveType type = columns.type(column);
    int row = cursor.rowInBatch();
    if (type.kind().javaClass() == String.class) {
      return data.text(row);
    }
    int day = type.kind() == TypeKind.DATE ? Cells.day(data, row) : 0;
    return day > 0 ? dates.of(day) : Conversions.toLegacy(Cells.value(data, row, type));
  }

  @Override
  public @Nullable Object getObject(int column, Map<String, Class<?>> map) throws SQLException {
    return getObject(column);
  }

  @Override
  public long getLong(int column) throws SQLException {
    ColumnData data = data(column);
    return data instanceof ColumnData.Longs
        ? ((ColumnData.Longs) data).get(cursor.rowInBatch())
        : getOr(column, Long.class, 0L);
  }

  @Override
  public int getInt(int column) throws SQLException {
    long value = getLong(column);
    return value == (int) value ? (int) value : Conversions.convert(value, Integer.class);
  }

  @Override
  public double getDouble(int column) throws SQLException {
    ColumnData data = data(column);
    return data instanceof ColumnData.Doubles
        ? ((ColumnData.Doubles) data).get(cursor.rowInBatch())
        : getOr(column, Double.class, 0.0);
  }

  @Override
  public float getFloat(int column) throws SQLException {
    return (float) getDouble(column);
  }

  @Override
  public boolean getBoolean(int column) throws SQLException {
    return getOr(column, Boolean.class, false);
  }

  @Override
  public byte getByte(int column) throws SQLException {
    return getOr(column, Byte.class, (byte) 0);
  }

  @Override
  public short getShort(int column) throws SQLException {
    return getOr(column, Short.class, (short) 0);
  }

  @Override
  @Deprecated
  public @Nullable BigDecimal getBigDecimal(int column, int scale) throws SQLException {
    BigDecimal value = getBigDecimal(column);
    return value == null ? null : value.setScale(scale, RoundingMode.HALF_UP);
  }

  @Override
  public @Nullable BigDecimal getBigDecimal(int column) throws SQLException {
    return getObject(column, BigDecimal.class);
  }

  @Override
  public byte @Nullable [] getBytes(int column) throws SQLException {
    if (columns.type(column).kind() == TypeKind.BINARY) {
      return getObject(column, byte[].class);
    }
    String text = getString(column);
    return text == null ? null : text.getBytes(UTF_8);
  }

  @Override
  public @Nullable Date getDate(int column) throws SQLException {
    return columns.type(column).kind() == TypeKind.DATE
        ? (Date) getObject(column)
        : getObject(column, Date.class);
  }

  @Override
  public @Nullable Date getDate(int column, @Nullable Calendar calendar) throws SQLException {
    LocalDate date = getObject(column, LocalDate.class);
    return date == null || calendar == null
        ? getDate(column)
        : new Date(Calendars.toTimestamp(date.atStartOfDay(), calendar).getTime());
  }

  @Override
  public @Nullable Time getTime(int column) throws SQLException {
    return getObject(column, Time.class);
  }

  @Override
  public @Nullable Time getTime(int column, @Nullable Calendar calendar) throws SQLException {
    LocalTime time = getObject(column, LocalTime.class);
    return time == null || calendar == null
        ? getTime(column)
        : new Time(Calendars.toTimestamp(time.atDate(LocalDate.ofEpochDay(0)), calendar).getTime());
  }

  @Override
  public @Nullable Timestamp getTimestamp(int column) throws SQLException {
    return getObject(column, Timestamp.class);
  }

  @Override
  public @Nullable Timestamp getTimestamp(int column, @Nullable Calendar calendar)
      throws SQLException {
    if (calendar == null
        || columns.type(column).kind() == TypeKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE) {
      return getTimestamp(column);
    }
    LocalDateTime time = getObject(column, LocalDateTime.class);
    return time == null ? null : Calendars.toTimestamp(time, calendar);
  }

  @Override
  public @Nullable Array getArray(int column) throws SQLException {
    return getObject(column, Array.class);
  }

  @Override
  public @Nullable Blob getBlob(int column) throws SQLException {
    return getObject(column, Blob.class);
  }

  @Override
  public @Nullable Clob getClob(int column) throws SQLException {
    return getObject(column, Clob.class);
  }

  @Override
  public @Nullable InputStream getBinaryStream(int column) throws SQLException {
    byte[] bytes = getBytes(column);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }

  @Override
  public @Nullable InputStream getAsciiStream(int column) throws SQLException {
    return getBinaryStream(column);
  }

  @Override
  public @Nullable Reader getCharacterStream(int column) throws SQLException {
    String text = getString(column);
    return text == null ? null : new StringReader(text);
  }

  @Override
  public @Nullable Reader getNCharacterStream(int column) throws SQLException {
    return getCharacterStream(column);
  }

  @Override
  public @Nullable String getNString(int column) throws SQLException {
    return getString(column);
  }

  @Override
  public @Nullable URL getURL(int column) throws SQLException {
    String text = getString(column);
    try {
      return text == null ? null : URI.create(text).toURL();
    } catch (MalformedURLException | IllegalArgumentException e) {
      throw new SQLDataException("The value '" + text + "' is not a URL", "22018", e);
    }
  }
}
