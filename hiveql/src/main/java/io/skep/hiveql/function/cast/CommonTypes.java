package io.skep.hiveql.function.cast;

import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.type.VarcharType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Which type two values are brought to. */
public final class CommonTypes {
  private static final List<Primitive> INTEGERS =
      List.of(Primitive.TINYINT, Primitive.SMALLINT, Primitive.INT, Primitive.BIGINT);
  private static final List<Primitive> TEMPORAL =
      List.of(Primitive.DATE, Primitive.TIMESTAMP, Primitive.TIMESTAMP_LOCAL_TZ);

  private CommonTypes() {}

  public static boolean isTemporal(Type type) {
    return TEMPORAL.contains(type);
  }

  public static boolean isInterval(Type type) {
    return type == Primitive.INTERVAL_DAY_TIME || type == Primitive.INTERVAL_YEAR_MONTH;
  }

  /** The most characters that a value of this type has as text, if the type sets a limit. */
  public static int maxLength(Type type) {
    return switch (type) {
      case CharType(int length) -> length;
      case VarcharType(int length) -> length;
      default -> Integer.MAX_VALUE;
    };
  }

  /** The type that can stand for either; null if there is none. */
  public static @Nullable Type forValues(Type left, Type right) {
    if (left.equals(right) || right == Primitive.VOID) {
      return left;
    }
    if (left == Primitive.VOID) {
      return right;
    }
    if (left.isComplex() || right.isComplex()) {
      return forParts(left, right, CommonTypes::forValues);
    }
    if (left.isText() || right.isText()) {
      return left.isText() ? withText(left, right) : withText(right, left);
    }
    if (left.isNumeric() && right.isNumeric()) {
      return forNumbers(left, right);
    }
    return isTemporal(left) && isTemporal(right) ? later(TEMPORAL, left, right) : null;
  }

  /** The type in which the two are compared; null if they cannot be. */
  public static @Nullable Type forComparison(Type left, Type right) {
    if (left.equals(right) || left == Primitive.VOID || right == Primitive.VOID) {
      return forValues(left, right);
    }
    if (left.isComplex() || right.isComplex()) {
      return forParts(left, right, CommonTypes::forComparison);
    }
    if (left.isText() != right.isText()) {
      Type other = left.isText() ? right : left;
      if (other == Primitive.BINARY) {
        return Primitive.STRING;
      }
      return other.isNumeric() ? Primitive.DOUBLE : other;
    }
    Type common = forValues(left, right);
    return common == null && isNumberLike(left) && isNumberLike(right) ? Primitive.DOUBLE : common;
  }

  /** The wider of two numeric types. */
  public static Type forNumbers(Type left, Type right) {
    if (left == Primitive.DOUBLE || right == Primitive.DOUBLE) {
      return Primitive.DOUBLE;
    }
    if (left == Primitive.FLOAT || right == Primitive.FLOAT) {
      return Primitive.FLOAT;
    }
    if (left.isIntegral() && right.isIntegral()) {
      return later(INTEGERS, left, right);
    }
    DecimalType first = asDecimal(left);
    DecimalType second = asDecimal(right);
    int digits = Math.max(first.integerDigits(), second.integerDigits());
    int scale =
        Math.min(Math.max(first.scale(), second.scale()), DecimalType.MAX_PRECISION - digits);
    return new DecimalType(digits + scale, scale);
  }

  /** The decimal type that holds every value of an integer or decimal type. */
  public static DecimalType asDecimal(Type type) {
    if (type instanceof DecimalType decimal) {
      return decimal;
    }
    int digits =
        switch ((Primitive) type) {
          case TINYINT -> 3;
          case SMALLINT -> 5;
          case INT -> 10;
          default -> 19;
        };
    return new DecimalType(digits, 0);
  }

  private static boolean isNumberLike(Type type) {
    return type.isNumeric() || type == Primitive.BOOLEAN || type == Primitive.TIMESTAMP;
  }

  private static @Nullable Type withText(Type text, Type other) {
    if (text instanceof CharType left && other instanceof CharType right) {
      return new CharType(Math.max(left.length(), right.length()));
    }
    if (text instanceof VarcharType left && other instanceof VarcharType right) {
      return new VarcharType(Math.max(left.length(), right.length()));
    }
    if (other.isText()) {
      return Primitive.STRING;
    }
    if (!other.isNumeric() && !isTemporal(other)) {
      return null;
    }
    return switch (text) {
      case CharType _ -> new CharType(CharType.MAX_LENGTH);
      case VarcharType _ -> new VarcharType(VarcharType.MAX_LENGTH);
      default -> text;
    };
  }

  private static Type later(List<Primitive> order, Type left, Type right) {
    return order.indexOf(left) >= order.indexOf(right) ? left : right;
  }

  private static @Nullable Type forParts(
      Type left, Type right, BiFunction<Type, Type, @Nullable Type> rule) {
    if (!ComplexTypes.sameShape(left, right)) {
      return null;
    }
    List<Type> leftParts = ComplexTypes.parts(left);
    List<Type> rightParts = ComplexTypes.parts(right);
    List<Type> parts = new ArrayList<>();
    for (int i = 0; i < leftParts.size(); i++) {
      Type part = rule.apply(leftParts.get(i), rightParts.get(i));
      if (part == null) {
        return null;
      }
      parts.add(part);
    }
    return ComplexTypes.withParts(left, parts);
  }
}
