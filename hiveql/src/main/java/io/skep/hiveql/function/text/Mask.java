package io.skep.hiveql.function.text;

import io.skep.core.type.Primitive;
import io.skep.hiveql.function.define.Invocation;
import java.io.Serializable;
import java.time.LocalDate;

/**
 * What the masking functions put in place of each kind of character, digit and part of a date.
 *
 * @param month counts from 0
 */
record Mask(int upper, int lower, int digit, int other, int number, int day, int month, int year)
    implements Serializable {
  /** Leaves that kind as it is. */
  private static final int KEEP = -1;

  /** Reads the constants that start at an argument. */
  static Mask from(Invocation call, int first) {
    return new Mask(
        character(call, first, 'X'),
        character(call, first + 1, 'x'),
        character(call, first + 2, 'n'),
        character(call, first + 3, KEEP),
        within(integer(call, first + 4, 1), 0, 9, 1),
        keptOrWithin(integer(call, first + 5, 1), 1, 31, 1),
        keptOrWithin(integer(call, first + 6, 0), 0, 11, 0),
        keptOrWithin(integer(call, first + 7, 0), 0, 9999, 0));
  }

  static int integer(Invocation call, int index, int otherwise) {
    return index < call.count()
            && call.convert(index, Primitive.INT).constant(index) instanceof Integer value
        ? value
        : otherwise;
  }

  private static int character(Invocation call, int index, int otherwise) {
    return switch (index < call.count() ? call.constant(index) : null) {
      case Number code -> code.intValue() == KEEP ? KEEP : (char) code.intValue();
      case String text when !text.isEmpty() -> text.codePointAt(0);
      case null, default -> otherwise;
    };
  }

  private static int within(int value, int least, int greatest, int otherwise) {
    return value >= least && value <= greatest ? value : otherwise;
  }

  private static int keptOrWithin(int value, int least, int greatest, int otherwise) {
    return value == KEEP ? KEEP : within(value, least, greatest, otherwise);
  }

  int character(int character) {
    int replacement =
        switch (Character.getType(character)) {
          case Character.UPPERCASE_LETTER -> upper;
          case Character.LOWERCASE_LETTER -> lower;
          case Character.DECIMAL_DIGIT_NUMBER -> digit;
          default -> other;
        };
    return replacement == KEEP ? character : replacement;
  }

  LocalDate date(LocalDate date) {
    return LocalDate.of(
            year == KEEP ? date.getYear() : year,
            month == KEEP ? date.getMonthValue() : month + 1,
            1)
        .plusDays((day == KEEP ? date.getDayOfMonth() : day) - 1L);
  }
}
