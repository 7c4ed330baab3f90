package io.skep.hiveql.function.cast;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.define.Constants;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings the operands of a comparison, IN or BETWEEN to one type. */
public final class Comparisons {
  /** Holds every BIGINT, with room for a fraction. */
  private static final DecimalType EXACT = new DecimalType(38, 18);

  private static final Type TWO_PARTS =
      Type.parse("struct<whole:decimal(38,0),fraction:decimal(38,38)>");

  private static final BigDecimal BEYOND_BIGINT = new BigDecimal("1e19");

  private final BindContext context;

  public Comparisons(BindContext context) {
    this.context = context;
  }

  public List<Expression> comparable(List<Expression> values) {
    List<Expression> operands = adaptConstants(values.stream().map(Constants::unwrap).toList());
    Type common = Primitive.VOID;
    for (Expression operand : operands) {
      Type next = CommonTypes.forComparison(common, operand.type());
      if (next == null) {
        throw new SkepException(
            ErrorCode.INVALID_ARGUMENT_TYPE,
            "Cannot compare " + common + " with " + operand.type());
      }
      common = next;
    }
    // Doubles would make neighbouring large ids equal.
    if (common == Primitive.DOUBLE && isBigintWithText(operands)) {
      return operands.stream().map(this::exactly).toList();
    }
    if (common instanceof DecimalType decimal
        && operands.stream().anyMatch(each -> isRounded(each, decimal))) {
      return operands.stream().map(this::inTwoParts).toList();
    }
    Type target = common;
    return operands.stream().map(operand -> Casts.cast(operand, target, context)).toList();
  }

  /** Gives constants the other operand's type where they can take it, so that it needs no cast. */
  private List<Expression> adaptConstants(List<Expression> values) {
    Type type =
        values.stream()
            .filter(value -> !(value instanceof Literal))
            .findFirst()
            .orElse(values.getFirst())
            .type();
    return values.stream()
        .map(value -> value instanceof Literal literal ? adapt(literal, type) : value)
        .toList();
  }

  private Expression adapt(Literal constant, Type type) {
    Type given = constant.type();
    if (given.equals(type) || constant.value() == null) {
      return constant;
    }
    if (type instanceof CharType padded && constant.value() instanceof String text) {
      int length = Math.max(1, text.codePointCount(0, text.length()));
      return length <= CharType.MAX_LENGTH
          ? Casts.cast(constant, new CharType(Math.max(length, padded.length())), context)
          : constant;
    }
    if (type == Primitive.DATE
        && constant.value() instanceof LocalDateTime time
        && time.toLocalTime().equals(LocalTime.MIDNIGHT)) {
      return new Literal(type, time.toLocalDate());
    }
    if (type.isNumeric() && !type.isFloating() && !given.isFloating()) {
      BigDecimal number = exactValue(constant);
      BigDecimal fitted = number == null ? null : CommonTypes.asDecimal(type).fit(number);
      if (number != null && fitted != null && fitted.compareTo(number) == 0) {
        Expression adapted =
            Casts.cast(new Literal(CommonTypes.asDecimal(type), fitted), type, context);
        return adapted.equals(Literal.nullOf(type)) ? constant : adapted;
      }
    }
    return constant;
  }

  private static @Nullable BigDecimal exactValue(Literal constant) {
    return switch (constant.value()) {
      case BigDecimal decimal -> decimal;
      case Number integer -> BigDecimal.valueOf(integer.longValue());
      case String text -> parse(text);
      case null, default -> null;
    };
  }

  private static @Nullable BigDecimal parse(String text) {
    try {
      return new BigDecimal(text.trim());
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private static boolean isBigintWithText(List<Expression> operands) {
    return operands.stream().anyMatch(operand -> operand.type() == Primitive.BIGINT)
        && operands.stream()
            .map(Expression::type)
            .allMatch(type -> type.isIntegral() || type.isText() || type == Primitive.VOID);
  }

  private static boolean isRounded(Expression operand, DecimalType common) {
    return operand.type() instanceof DecimalType decimal && decimal.scale() > common.scale();
  }

  /** Where 38 digits cannot hold both sides, whole parts are compared first and then fractions. */
  private Expression inTwoParts(Expression number) {
    return Invocation.of("decimal_parts", context, number)
        .returning(TWO_PARTS)
        .value(
            row -> {
              BigDecimal whole = row.getDecimal(0).setScale(0, RoundingMode.DOWN);
              return List.of(whole, row.getDecimal(0).subtract(whole));
            });
  }

  private Expression exactly(Expression operand) {
    if (!operand.type().isText()) {
      return Casts.cast(operand, EXACT, context);
    }
    return Invocation.of("exact_number", context, operand)
        .returning(EXACT)
        .writes(
            row -> {
              BigDecimal number = parse(row.getString(0));
              if (number == null) {
                row.setNull();
              } else {
                row.setDecimal(number.min(BEYOND_BIGINT).max(BEYOND_BIGINT.negate()));
              }
            });
  }
}
