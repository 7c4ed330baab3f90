package io.skep.hiveql.parse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.SourcePosition;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.syntax.Expr;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Gives a number the type that Hive gives it. */
final class NumberLiterals {
  private static final int MAX_LENGTH = 1000;
  private static final int SAFE_LONG_DIGITS = 18;

  private NumberLiterals() {}

  /** Whether a minus sign must be read with the number, which alone would be out of range. */
  static boolean needsSign(Token token) {
    return token.getType() == HiveQlParser.SUFFIXED_NUMBER
        && Set.of("128Y", "32768S", "9223372036854775808L").contains(Terminals.keyword(token));
  }

  /** The number in a token, after a prefix such as a sign. */
  static Expr of(String prefix, Token token) {
    SourcePosition position = Terminals.position(token);
    String text = prefix + Terminals.keyword(token);
    if (text.length() > MAX_LENGTH) {
      throw SyntaxErrors.at(token, "a number may have at most " + MAX_LENGTH + " digits");
    }
    String digits = text.substring(0, text.length() - 1);
    try {
      return switch (text.charAt(text.length() - 1)) {
        case 'Y' -> new Expr.NumberLiteral(position, Primitive.TINYINT, Byte.valueOf(digits));
        case 'S' -> new Expr.NumberLiteral(position, Primitive.SMALLINT, Short.valueOf(digits));
        case 'L' -> new Expr.NumberLiteral(position, Primitive.BIGINT, Long.valueOf(digits));
        case 'D' ->
            digits.endsWith("B")
                ? suffixedDecimal(position, digits.substring(0, digits.length() - 1))
                : floating(position, digits);
        default -> plain(position, text);
      };
    } catch (NumberFormatException _) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          position,
          "Invalid numerical constant " + text + ": it does not fit its type");
    }
  }

  /** One that is too large is a cast that overflows, which is NULL or an error by the settings. */
  private static Expr suffixedDecimal(SourcePosition position, String digits) {
    return decimal(position, new BigDecimal(digits))
        .map(Expr.class::cast)
        .orElseGet(
            () -> new Expr.Cast(position, floating(position, digits), new DecimalType(1, 0), null));
  }

  private static Expr.NumberLiteral plain(SourcePosition position, String text) {
    if (text.indexOf('E') >= 0) {
      return floating(position, text);
    }
    boolean whole = text.indexOf('.') < 0;
    if (whole
        && (text.length() <= SAFE_LONG_DIGITS || new BigInteger(text).bitLength() < Long.SIZE)) {
      long value = Long.parseLong(text);
      return value == (int) value
          ? new Expr.NumberLiteral(position, Primitive.INT, (int) value)
          : new Expr.NumberLiteral(position, Primitive.BIGINT, value);
    }
    return decimal(position, new BigDecimal(text)).orElseGet(() -> floating(position, text));
  }

  private static Expr.NumberLiteral floating(SourcePosition position, String text) {
    return new Expr.NumberLiteral(position, Primitive.DOUBLE, Double.valueOf(text));
  }

  /** Trailing zeros do not count, and a fraction is rounded to the digits that remain of 38. */
  private static Optional<Expr.NumberLiteral> decimal(SourcePosition position, BigDecimal written) {
    long integerDigits =
        written.signum() == 0 ? 1 : Math.max(0, (long) written.precision() - written.scale());
    if (integerDigits > DecimalType.MAX_PRECISION) {
      return Optional.empty();
    }
    DecimalType widest =
        new DecimalType(DecimalType.MAX_PRECISION, DecimalType.MAX_PRECISION - (int) integerDigits);
    return Optional.ofNullable(widest.fit(written))
        .map(BigDecimal::stripTrailingZeros)
        .map(value -> value.scale() < 0 ? value.setScale(0) : value)
        .map(
            value ->
                new Expr.NumberLiteral(
                    position,
                    new DecimalType(Math.max(value.precision(), value.scale()), value.scale()),
                    value));
  }
}
