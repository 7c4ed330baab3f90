package io.skep.jdbc.value;

import io.skep.thrift.cli.TTypeId;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.Locale;

/** Hive's types without their parameters, and what JDBC says of each. */
public enum TypeKind {
  VOID(Types.NULL, Object.class, 0, 4),
  BOOLEAN(Types.BOOLEAN, Boolean.class, 1, 5),
  TINYINT(Types.TINYINT, Byte.class, 3, 4),
  SMALLINT(Types.SMALLINT, Short.class, 5, 6),
  INT(Types.INTEGER, Integer.class, 10, 11),
  BIGINT(Types.BIGINT, Long.class, 19, 20),
  FLOAT(Types.FLOAT, Double.class, 7, 24),
  DOUBLE(Types.DOUBLE, Double.class, 15, 25),
  DECIMAL(Types.DECIMAL, BigDecimal.class, 38, 40),
  STRING(Types.VARCHAR, String.class, Integer.MAX_VALUE, Integer.MAX_VALUE),
  VARCHAR(Types.VARCHAR, String.class, 65535, 65535),
  CHAR(Types.CHAR, String.class, 255, 255),
  BINARY(Types.BINARY, byte[].class, Integer.MAX_VALUE, Integer.MAX_VALUE),
  DATE(Types.DATE, java.sql.Date.class, 10, 10),
  TIMESTAMP(Types.TIMESTAMP, Timestamp.class, 29, 29),
  TIMESTAMP_WITH_LOCAL_TIME_ZONE(Types.TIMESTAMP_WITH_TIMEZONE, OffsetDateTime.class, 31, 31),
  INTERVAL_YEAR_MONTH(Types.OTHER, String.class, 11, 11),
  INTERVAL_DAY_TIME(Types.OTHER, String.class, 29, 29),
  ARRAY(Types.ARRAY, String.class, Integer.MAX_VALUE, Integer.MAX_VALUE),
  MAP(Types.JAVA_OBJECT, String.class, Integer.MAX_VALUE, Integer.MAX_VALUE),
  STRUCT(Types.STRUCT, String.class, Integer.MAX_VALUE, Integer.MAX_VALUE),
  UNIONTYPE(Types.JAVA_OBJECT, String.class, Integer.MAX_VALUE, Integer.MAX_VALUE);

  private final int jdbcType;
  private final Class<?> javaClass;
  private final int precision;
  private final int displaySize;

  TypeKind(int jdbcType, Class<?> javaClass, int precision, int displaySize) {
    this.jdbcType = jdbcType;
    this.javaClass = javaClass;
    this.precision = precision;
    this.displaySize = displaySize;
  }

  static TypeKind of(TTypeId id) {
    switch (id) {
      case NULL_TYPE:
        return VOID;
      case UNION_TYPE:
        return UNIONTYPE;
      case TIMESTAMPLOCALTZ_TYPE:
        return TIMESTAMP_WITH_LOCAL_TIME_ZONE;
      case USER_DEFINED_TYPE:
        return STRING;
      default:
        return valueOf(id.name().substring(0, id.name().length() - "_TYPE".length()));
    }
  }

  public String hiveName() {
    String name = name().toLowerCase(Locale.ROOT);
    return this == TIMESTAMP_WITH_LOCAL_TIME_ZONE ? name.replace('_', ' ') : name;
  }

  public int jdbcType() {
    return jdbcType;
  }

  /** What {@code getObject} gives. As in Apache's driver, a complex value is its text. */
  public Class<?> javaClass() {
    return javaClass;
  }

  int precision() {
    return precision;
  }

  int displaySize() {
    return displaySize;
  }

  public boolean isNumeric() {
    return Number.class.isAssignableFrom(javaClass);
  }

  public boolean isComplex() {
    return this == ARRAY || this == MAP || this == STRUCT || this == UNIONTYPE;
  }
}
