package io.skep.jdbc;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.skep.jdbc.value.Conversions;
import io.skep.jdbc.value.TypeKind;
import io.skep.jdbc.wire.Errors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLType;
import java.sql.SQLXML;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Calendar;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JDBC's many ways to set a parameter, each in terms of {@code setObject}. */
abstract class ParameterSetters extends SkepStatement implements PreparedStatement {
  private static final Map<Integer, Class<?>> TARGETS = new HashMap<>();

  static {
    for (TypeKind kind : TypeKind.values()) {
      if (!kind.isComplex() && kind.jdbcType() != Types.OTHER) {
        TARGETS.put(kind.jdbcType(), kind.javaClass());
      }
    }
    // Unlike java.sql's classes, these hold the times that the client's zone skips.
    TARGETS.put(Types.DATE, LocalDate.class);
    TARGETS.put(Types.TIMESTAMP, LocalDateTime.class);
    TARGETS.put(Types.BIT, Boolean.class);
    TARGETS.put(Types.REAL, Float.class);
    TARGETS.put(Types.NUMERIC, BigDecimal.class);
    TARGETS.put(Types.LONGVARCHAR, String.class);
    TARGETS.put(Types.NVARCHAR, String.class);
  }

  ParameterSetters(SkepConnection connection, int resultSetType) throws SQLException {
    super(connection, resultSetType);
  }

  @Override
  public abstract void setObject(int index, @Nullable Object value) throws SQLException;

  @Override
  public void setObject(int index, @Nullable Object value, int sqlType) throws SQLException {
    Class<?> target = TARGETS.getOrDefault(sqlType, Object.class);
    setObject(index, value == null ? null : Conversions.convert(value, target));
  }

  @Override
  public void setObject(int index, @Nullable Object value, int sqlType, int scale)
      throws SQLException {
    if (value != null && (sqlType == Types.DECIMAL || sqlType == Types.NUMERIC)) {
      setObject(
          index,
          Conversions.convert(value, BigDecimal.class).setScale(scale, RoundingMode.HALF_UP));
    } else {
      setObject(index, value, sqlType);
    }
  }

  @Override
  public void setObject(int index, @Nullable Object value, SQLType type) throws SQLException {
    setObject(index, value, type.getVendorTypeNumber());
  }

  @Override
  public void setObject(int index, @Nullable Object value, SQLType type, int scale)
      throws SQLException {
    setObject(index, value, type.getVendorTypeNumber(), scale);
  }

  @Override
  public void setDate(int index, @Nullable Date value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setDate(int index, @Nullable Date value, @Nullable Calendar calendar)
      throws SQLException {
    setObject(
        index,
        value == null || calendar == null
            ? value
            : Calendars.toLocal(value, calendar).toLocalDate());
  }

  @Override
  public void setTime(int index, @Nullable Time value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setTime(int index, @Nullable Time value, @Nullable Calendar calendar)
      throws SQLException {
    setObject(
        index,
        value == null || calendar == null
            ? value
            : Time.valueOf(Calendars.toLocal(value, calendar).toLocalTime()));
  }

  @Override
  public void setTimestamp(int index, @Nullable Timestamp value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setTimestamp(int index, @Nullable Timestamp value, @Nullable Calendar calendar)
      throws SQLException {
    setObject(
        index, value == null || calendar == null ? value : Calendars.toLocal(value, calendar));
  }

  @Override
  public void setNull(int index, int sqlType) throws SQLException {
    setObject(index, null);
  }

  @Override
  public void setNull(int index, int sqlType, String typeName) throws SQLException {
    setObject(index, null);
  }

  @Override
  public void setBoolean(int index, boolean value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setByte(int index, byte value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setShort(int index, short value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setInt(int index, int value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setLong(int index, long value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setFloat(int index, float value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setDouble(int index, double value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setBigDecimal(int index, @Nullable BigDecimal value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setString(int index, @Nullable String value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setBytes(int index, byte @Nullable [] value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setAsciiStream(int index, @Nullable InputStream value, int length)
      throws SQLException {
    setObject(index, ascii(value, length));
  }

  @Override
  public void setAsciiStream(int index, @Nullable InputStream value, long length)
      throws SQLException {
    setObject(index, ascii(value, length));
  }

  @Override
  public void setAsciiStream(int index, @Nullable InputStream value) throws SQLException {
    setObject(index, ascii(value, Long.MAX_VALUE));
  }

  @Override
  @Deprecated
  public void setUnicodeStream(int index, @Nullable InputStream value, int length)
      throws SQLException {
    throw Errors.unsupported("setUnicodeStream");
  }

  @Override
  public void setBinaryStream(int index, @Nullable InputStream value, int length)
      throws SQLException {
    setObject(index, bytes(value, length));
  }

  @Override
  public void setBinaryStream(int index, @Nullable InputStream value, long length)
      throws SQLException {
    setObject(index, bytes(value, length));
  }

  @Override
  public void setBinaryStream(int index, @Nullable InputStream value) throws SQLException {
    setObject(index, bytes(value, Long.MAX_VALUE));
  }

  @Override
  public void setCharacterStream(int index, @Nullable Reader value, int length)
      throws SQLException {
    setObject(index, text(value, length));
  }

  @Override
  public void setCharacterStream(int index, @Nullable Reader value, long length)
      throws SQLException {
    setObject(index, text(value, length));
  }

  @Override
  public void setCharacterStream(int index, @Nullable Reader value) throws SQLException {
    setObject(index, text(value, Long.MAX_VALUE));
  }

  @Override
  public void setRef(int index, @Nullable Ref value) throws SQLException {
    throw Errors.unsupported("setRef");
  }

  @Override
  public void setBlob(int index, @Nullable Blob value) throws SQLException {
    setObject(index, value == null ? null : bytes(value.getBinaryStream(), value.length()));
  }

  @Override
  public void setBlob(int index, @Nullable InputStream value, long length) throws SQLException {
    setObject(index, bytes(value, length));
  }

  @Override
  public void setBlob(int index, @Nullable InputStream value) throws SQLException {
    setObject(index, bytes(value, Long.MAX_VALUE));
  }

  @Override
  public void setClob(int index, @Nullable Clob value) throws SQLException {
    setObject(index, value == null ? null : text(value.getCharacterStream(), value.length()));
  }

  @Override
  public void setClob(int index, @Nullable Reader value, long length) throws SQLException {
    setObject(index, text(value, length));
  }

  @Override
  public void setClob(int index, @Nullable Reader value) throws SQLException {
    setObject(index, text(value, Long.MAX_VALUE));
  }

  @Override
  public void setArray(int index, @Nullable Array value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setURL(int index, @Nullable URL value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setRowId(int index, @Nullable RowId value) throws SQLException {
    throw Errors.unsupported("setRowId");
  }

  @Override
  public void setNString(int index, @Nullable String value) throws SQLException {
    setObject(index, value);
  }

  @Override
  public void setNCharacterStream(int index, @Nullable Reader value, long length)
      throws SQLException {
    setObject(index, text(value, length));
  }

  @Override
  public void setNCharacterStream(int index, @Nullable Reader value) throws SQLException {
    setObject(index, text(value, Long.MAX_VALUE));
  }

  @Override
  public void setNClob(int index, @Nullable NClob value) throws SQLException {
    setObject(index, value == null ? null : text(value.getCharacterStream(), value.length()));
  }

  @Override
  public void setNClob(int index, @Nullable Reader value, long length) throws SQLException {
    setObject(index, text(value, length));
  }

  @Override
  public void setNClob(int index, @Nullable Reader value) throws SQLException {
    setObject(index, text(value, Long.MAX_VALUE));
  }

  @Override
  public void setSQLXML(int index, @Nullable SQLXML value) throws SQLException {
    setObject(index, value == null ? null : value.getString());
  }

  private static byte @Nullable [] bytes(@Nullable InputStream stream, long limit)
      throws SQLException {
    if (stream == null) {
      return null;
    }
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    try {
      int count;
      while (all.size() < limit
          && (count = stream.read(buffer, 0, (int) Math.min(buffer.length, limit - all.size())))
              >= 0) {
        all.write(buffer, 0, count);
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
    return all.toByteArray();
  }

  private static @Nullable String ascii(@Nullable InputStream stream, long limit)
      throws SQLException {
    return text(stream == null ? null : new InputStreamReader(stream, US_ASCII), limit);
  }

  private static @Nullable String text(@Nullable Reader reader, long limit) throws SQLException {
    if (reader == null) {
      return null;
    }
    StringBuilder all = new StringBuilder();
    try {
      int next;
      while (all.length() < limit && (next = reader.read()) >= 0) {
        all.append((char) next);
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
    return all.toString();
  }

  private static SQLException unreadable(IOException cause) {
    return new SQLException("A parameter's stream failed: " + cause.getMessage(), "58030", cause);
  }
}
