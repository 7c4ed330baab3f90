package io.skep.hiveql.function.define;

import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.cast.CommonTypes;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a parameter accepts, and the type that its argument is converted to. */
public enum Parameter {
  /** Anything, unchanged. */
  ANY,
  /** Anything but a complex value, unchanged. */
  PRIMITIVE,
  BOOLEAN,
  INT,
  BIGINT,
  DOUBLE,
  /** A number of any type, unchanged. Text is read as a double. */
  NUMBER,
  /** An integer of any type, unchanged. */
  INTEGER,
  STRING,
  /** Text or binary, unchanged. Other values become text. */
  TEXT,
  BINARY,
  DATE,
  TIMESTAMP,
  ARRAY,
  MAP;

  static Parameter named(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT));
  }

  /** The type that an argument becomes, or null if it is not accepted. */
  @Nullable Type convert(Type given) {
    boolean unknown = given == Primitive.VOID;
    boolean numeric = unknown || given.isNumeric() || given.isText();
    boolean temporal = unknown || given.isText() || CommonTypes.isTemporal(given);
    return switch (this) {
      case ANY -> given;
      case PRIMITIVE -> when(!given.isComplex(), given);
      case BOOLEAN -> when(unknown || given == Primitive.BOOLEAN, Primitive.BOOLEAN);
      case INT -> when(numeric, Primitive.INT);
      case BIGINT -> when(numeric, Primitive.BIGINT);
      case DOUBLE -> when(numeric, Primitive.DOUBLE);
      case NUMBER -> given.isNumeric() ? given : when(numeric, Primitive.DOUBLE);
      case INTEGER -> given.isIntegral() ? given : when(unknown, Primitive.INT);
      case STRING -> when(!given.isComplex(), Primitive.STRING);
      case TEXT ->
          given.isText() || given == Primitive.BINARY
              ? given
              : when(!given.isComplex(), Primitive.STRING);
      case BINARY -> when(unknown || given.isText() || given == Primitive.BINARY, Primitive.BINARY);
      case DATE -> when(temporal, Primitive.DATE);
      case TIMESTAMP -> when(temporal, Primitive.TIMESTAMP);
      case ARRAY -> given instanceof ArrayType ? given : when(unknown, new ArrayType(given));
      case MAP -> given instanceof MapType ? given : when(unknown, new MapType(given, given));
    };
  }

  /** How an error names what was expected. */
  String description() {
    return switch (this) {
      case ANY -> "a value";
      case PRIMITIVE -> "a value of a primitive type";
      case INT, BIGINT, INTEGER -> "an integer";
      case DOUBLE, NUMBER -> "a number";
      case STRING, TEXT -> "a string";
      case BINARY -> "a string or binary";
      case ARRAY -> "an array";
      case BOOLEAN, DATE, TIMESTAMP, MAP -> "a " + name().toLowerCase(Locale.ROOT);
    };
  }

  private static @Nullable Type when(boolean accepted, Type type) {
    return accepted ? type : null;
  }
}
