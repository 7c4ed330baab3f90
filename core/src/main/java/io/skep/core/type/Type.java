package io.skep.core.type;

import java.io.Serializable;

/**
 * A Hive data type. {@code toString} gives the name that Hive prints and the metastore stores.
 *
 * <p>Outside of vectors, a value is held as the Java object that its type's documentation names.
 */
public sealed interface Type extends Serializable
    permits Primitive,
        DecimalType,
        CharType,
        VarcharType,
        ArrayType,
        MapType,
        StructType,
        UnionType {

  /** Reads a type as the metastore stores it, such as {@code map<string,decimal(10,2)>}. */
  static Type parse(String text) {
    return new TypeParser(text).parse();
  }

  default boolean isIntegral() {
    return this == Primitive.TINYINT
        || this == Primitive.SMALLINT
        || this == Primitive.INT
        || this == Primitive.BIGINT;
  }

  default boolean isFloating() {
    return this == Primitive.FLOAT || this == Primitive.DOUBLE;
  }

  default boolean isNumeric() {
    return isIntegral() || isFloating() || this instanceof DecimalType;
  }

  /** Whether this is STRING, CHAR or VARCHAR. */
  default boolean isText() {
    return this == Primitive.STRING || this instanceof CharType || this instanceof VarcharType;
  }

  default boolean isComplex() {
    return this instanceof ArrayType
        || this instanceof MapType
        || this instanceof StructType
        || this instanceof UnionType;
  }
}
