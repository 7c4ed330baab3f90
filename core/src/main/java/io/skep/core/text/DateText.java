package io.skep.core.text;

import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.stream.IntStream;

/** DATE as text. Like Hive, the reader ignores whatever follows the day. */
final class DateText {
  private static final int MAX_YEAR = 9999;

  static final int USUAL_LENGTH = "yyyy-MM-dd".length();
  private static final int FIRST_USUAL_YEAR = 1900;
  private static final int USUAL_YEARS = 200;

  /** The first day of each month of the years in which most dates lie. */
  private static final long[] MONTH_STARTS =
      IntStream.rangeClosed(0, 12 * USUAL_YEARS)
          .mapToLong(
              month -> LocalDate.of(FIRST_USUAL_YEAR + month / 12, month % 12 + 1, 1).toEpochDay())
          .toArray();

  /**
   * The digits of each of those days as a number, filled in as they are met; a race is harmless.
   */
  private static final int[] USUAL_DIGITS =
      new int[(int) (MONTH_STARTS[12 * USUAL_YEARS] - MONTH_STARTS[0])];

  private DateText() {}

  static boolean parse(byte[] bytes, int start, int end, Vector vector, int row) {
    if (end - start == USUAL_LENGTH && bytes[start + 4] == '-' && bytes[start + 7] == '-') {
      long year = Digits.ofWord(bytes, start, start + 4) - FIRST_USUAL_YEAR;
      long month = Digits.ofWord(bytes, start + 5, start + 7) - 1;
      long day = Digits.ofWord(bytes, start + 8, end) - 1;
      if ((year | month | day) >= 0 && year < USUAL_YEARS && month < 12) {
        int index = (int) (year * 12 + month);
        ((LongVector) vector).values()[row] = MONTH_STARTS[index] + day;
        return MONTH_STARTS[index] + day < MONTH_STARTS[index + 1];
      }
    }
    return parseByDigit(bytes, start, end, vector, row);
  }

  private static boolean parseByDigit(byte[] bytes, int start, int end, Vector vector, int row) {
    FieldScanner text = new FieldScanner(bytes, Utf8.trimStart(bytes, start, end), end);
    ((LongVector) vector).values()[row] = epochDay(text);
    return text.isValid();
  }

  /** Reads {@code y-M-d}. */
  static long epochDay(FieldScanner text) {
    int year = text.number(4, MAX_YEAR);
    text.expect('-');
    int month = text.number(2, 12);
    text.expect('-');
    int day = text.number(2, 31);
    text.require(month > 0 && day > 0);
    if (text.isValid() && day > 28) {
      text.require(day <= Month.of(month).length(Year.isLeap(year)));
    }
    // Hive reads the year 0000 as 1 BC, and then shows it as 0001.
    return text.isValid() ? LocalDate.of(Math.max(year, 1), month, day).toEpochDay() : 0;
  }

  static void print(long epochDay, TextBuffer out) {
    long index = epochDay - MONTH_STARTS[0];
    boolean usual = index >= 0 && index < USUAL_DIGITS.length;
    int digits = usual ? USUAL_DIGITS[(int) index] : 0;
    if (digits == 0) {
      LocalDate date = LocalDate.ofEpochDay(epochDay);
      if (date.getYear() < 0 || date.getYear() > MAX_YEAR) {
        out.append(date.toString());
        return;
      }
      digits = date.getYear() * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth();
      if (usual) {
        USUAL_DIGITS[(int) index] = digits;
      }
    }
    out.appendDate(digits);
  }
}
