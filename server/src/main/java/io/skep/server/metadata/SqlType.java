package io.skep.server.metadata;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** Hive's types as JDBC describes them, in the order in which Hive lists them. */
public enum SqlType {
  VOID(Types.NULL, null),
  BOOLEAN(Types.BOOLEAN, null),
  TINYINT(Types.TINYINT, 3),
  SMALLINT(Types.SMALLINT, 5),
  INT(Types.INTEGER, 10),
  BIGINT(Types.BIGINT, 19),
  FLOAT(Types.FLOAT, 7),
  DOUBLE(Types.DOUBLE, 15),
  STRING(Types.VARCHAR, null),
  CHAR(Types.CHAR, null),
  VARCHAR(Types.VARCHAR, null),
  DATE(Types.DATE, null),
  TIMESTAMP(Types.TIMESTAMP, null),
  TIMESTAMP_WITH_LOCAL_TIME_ZONE(Types.OTHER, null),
  INTERVAL_YEAR_MONTH(Types.OTHER, null),
  INTERVAL_DAY_TIME(Types.OTHER, null),
  BINARY(Types.BINARY, null),
  DECIMAL(Types.DECIMAL, DecimalType.MAX_PRECISION),
  ARRAY(Types.ARRAY, null),
  MAP(Types.JAVA_OBJECT, null),
  STRUCT(Types.STRUCT, null),
  UNIONTYPE(Types.OTHER, null);

  private final int code;
  private final @Nullable Integer maxPrecision;

  SqlType(int code, @Nullable Integer maxPrecision) {
    this.code = code;
    this.maxPrecision = maxPrecision;
  }

  public static SqlType of(Type type) {
    return switch (type) {
      case Primitive primitive ->
          primitive == Primitive.TIMESTAMP_LOCAL_TZ
              ? TIMESTAMP_WITH_LOCAL_TIME_ZONE
              : valueOf(primitive.name());
      case DecimalType _ -> DECIMAL;
      case CharType _ -> CHAR;
      case VarcharType _ -> VARCHAR;
      case ArrayType _ -> ARRAY;
      case MapType _ -> MAP;
      case StructType _ -> STRUCT;
      case UnionType _ -> UNIONTYPE;
    };
  }

  /** JDBC's COLUMN_SIZE: digits for a number, characters or bytes for anything else. */
  static @Nullable Integer size(Type type) {
    return switch (type) {
      case DecimalType decimal -> decimal.precision();
      case CharType(int length) -> length;
      case VarcharType(int length) -> length;
      case Primitive.STRING, Primitive.BINARY -> Integer.MAX_VALUE;
      case Primitive.DATE -> 10;
      case Primitive.TIMESTAMP -> 29;
      case Primitive.TIMESTAMP_LOCAL_TZ -> 31;
      default -> of(type).maxPrecision;
    };
  }

  static @Nullable Integer decimalDigits(Type type) {
    return switch (type) {
      case DecimalType decimal -> decimal.scale();
      case Primitive.FLOAT, Primitive.DOUBLE -> of(type).maxPrecision;
      case Primitive.TIMESTAMP -> 9;
      default -> type.isIntegral() || type == Primitive.BOOLEAN ? 0 : null;
    };
  }

  /** The constant of {@link Types}. */
  int code() {
    return code;
  }

  String typeName() {
    return this == TIMESTAMP_WITH_LOCAL_TIME_ZONE ? name().replace('_', ' ') : name();
  }

  @Nullable Integer maxPrecision() {
    return maxPrecision;
  }

  @Nullable Integer radix() {
    return maxPrecision == null ? null : 10;
  }

  boolean isComplex() {
    return compareTo(ARRAY) >= 0;
  }
}
