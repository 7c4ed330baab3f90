package io.skep.core.text;

import io.skep.core.vector.LongVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import java.time.Duration;

/** Intervals as text: {@code 1-2} for years and months, and {@code 1 02:03:04.5} for a duration. */
final class IntervalText {
  private static final int MAX_DIGITS = 9;

  private IntervalText() {}

  static boolean parseYearMonth(byte[] bytes, int start, int end, Vector vector, int row) {
    FieldScanner text = new FieldScanner(bytes, start, end);
    int sign = sign(text);
    long years = text.number(MAX_DIGITS, Integer.MAX_VALUE / 12 - 1);
    text.expect('-');
    ((LongVector) vector).values()[row] = sign * (years * 12 + text.number(2, 11));
    return text.isValid() && text.isAtEnd();
  }

  static boolean parseDayTime(byte[] bytes, int start, int end, Vector vector, int row) {
    FieldScanner text = new FieldScanner(bytes, start, end);
    int sign = sign(text);
    long days = text.number(MAX_DIGITS, Integer.MAX_VALUE);
    text.expect(' ');
    long seconds = days * TimestampText.SECONDS_PER_DAY + text.secondOfDay();
    long nanos = text.nanos();
    vector.set(row, Duration.ofSeconds(sign * seconds, sign * nanos));
    return text.isValid() && text.isAtEnd();
  }

  static void printYearMonth(Vector vector, int row, TextBuffer out) {
    long months = ((LongVector) vector).values()[row];
    if (months < 0) {
      out.append('-');
    }
    out.appendLong(Math.abs(months / 12));
    out.append('-');
    out.appendLong(Math.abs(months % 12));
  }

  static void printDayTime(Vector vector, int row, TextBuffer out) {
    TimeVector times = (TimeVector) vector;
    Duration duration = Duration.ofSeconds(times.seconds()[row], times.nanos()[row]);
    if (duration.isNegative()) {
      out.append('-');
    }
    Duration magnitude = duration.abs();
    out.appendLong(magnitude.toDays());
    out.append(' ');
    TimestampText.printTimeOfDay(
        Math.floorMod(magnitude.toSeconds(), TimestampText.SECONDS_PER_DAY), out);
    out.append('.');
    out.appendDigits(magnitude.toNanosPart(), 9);
  }

  private static int sign(FieldScanner text) {
    return !text.accept('+') && text.accept('-') ? -1 : 1;
  }
}
