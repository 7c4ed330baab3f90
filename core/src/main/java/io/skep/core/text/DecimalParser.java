package io.skep.core.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.skep.core.type.DecimalType;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Reads a decimal, rounding half up to the type's scale. One that is too large does not parse. */
record DecimalParser(DecimalType type) implements TextParser {
  /** Longer text would take BigDecimal quadratic time. */
  private static final int MAX_LENGTH = 2_000;

  @Override
  public boolean parse(byte[] bytes, int start, int end, Vector vector, int row) {
    // Most files give every value all the digits of its scale, or none of them.
    int point = end - type.scale() - 1;
    boolean scaled = point > start && bytes[point] == '.';
    long whole = Digits.ofWord(bytes, start, scaled ? point : end);
    long fraction = scaled ? Digits.ofWord(bytes, point + 1, end) : 0;
    if ((whole | fraction) >= 0 && vector instanceof LongVector narrow) {
      narrow.values()[row] = whole * Digits.powerOfTen(type.scale()) + fraction;
      return whole < Digits.powerOfTen(type.integerDigits());
    }
    return parseByDigit(bytes, start, end, vector, row);
  }

  private boolean parseByDigit(byte[] bytes, int start, int end, Vector vector, int row) {
    long unscaled = PlainNumber.unscaled(bytes, start, end);
    if (unscaled != PlainNumber.OTHER) {
      int shift = type.scale() - PlainNumber.scale(bytes, start, end);
      int room = Math.min(type.precision(), Digits.MAX_IN_LONG) - shift;
      if (shift >= 0 && room >= 0 && Math.abs(unscaled) < Digits.powerOfTen(room)) {
        long value = unscaled * Digits.powerOfTen(shift);
        if (vector instanceof LongVector narrow) {
          narrow.values()[row] = value;
        } else {
          ((WideDecimalVector) vector).setUnscaled(row, value);
        }
        return true;
      }
    }
    BigDecimal value = parseSlowly(bytes, start, end);
    if (value != null) {
      vector.set(row, value);
    }
    return value != null;
  }

  private @Nullable BigDecimal parseSlowly(byte[] bytes, int start, int end) {
    int first = Utf8.trimStart(bytes, start, end);
    int length = Utf8.trimEnd(bytes, first, end) - first;
    if (length == 0 || length > MAX_LENGTH || bytes[first] > '9') {
      return null;
    }
    try {
      return type.fit(new BigDecimal(new String(bytes, first, length, ISO_8859_1)));
    } catch (NumberFormatException _) {
      return null;
    }
  }
}
