package io.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;

/** TIMESTAMP as text. */
final class TimestampText {
  static final int SECONDS_PER_DAY = 86_400;

  /** ISO's form, and only that, may leave out the seconds. */
  private static final int ISO_MINUTE_LENGTH = "yyyy-MM-ddTHH:mm".length();

  private static final String ZONE_STARTS = " +-Z";

  private TimestampText() {}

  /** A cell must be a date and a whole time of day, with nothing but blanks around them. */
  static boolean parseCell(byte[] bytes, int start, int end, Vector vector, int row) {
    int first = Utf8.trimStart(bytes, start, end);
    int last = Utf8.trimEnd(bytes, first, end);
    if (last - first == ISO_MINUTE_LENGTH
        && bytes[first + DateText.USUAL_LENGTH] == 'T'
        && bytes[last - 3] == ':'
        && bytes[last - 5] != ':') {
      byte[] whole = (new String(bytes, first, ISO_MINUTE_LENGTH, UTF_8) + ":00").getBytes(UTF_8);
      return parseCell(whole, 0, whole.length, vector, row);
    }
    FieldScanner text = new FieldScanner(bytes, first, last);
    long day = DateText.epochDay(text);
    text.require(text.accept(' ') || text.accept('T'));
    long second = day * SECONDS_PER_DAY + text.secondOfDay();
    ((TimeVector) vector).setTime(row, second, text.nanos());
    return text.isValid() && text.isAtEnd();
  }

  /** A cast takes the date, and the time of day if a whole one follows. A zone is ignored. */
  static boolean parseCast(byte[] bytes, int start, int end, Vector vector, int row) {
    FieldScanner text = new FieldScanner(bytes, start, end);
    long midnight = DateText.epochDay(text) * SECONDS_PER_DAY;
    if (!text.isValid()) {
      return false;
    }
    text.require(text.accept(' ') || text.accept('T'));
    int second = text.secondOfDay();
    int nanos = text.nanos();
    text.require(text.isAtEnd() || ZONE_STARTS.indexOf(bytes[text.position()]) >= 0);
    if (text.isValid()) {
      ((TimeVector) vector).setTime(row, midnight + second, nanos);
    } else {
      ((TimeVector) vector).setTime(row, midnight, 0);
    }
    return true;
  }

  static void print(Vector vector, int row, TextBuffer out) {
    TimeVector times = (TimeVector) vector;
    print(times.seconds()[row], times.nanos()[row], out);
  }

  static void print(long epochSecond, int nanos, TextBuffer out) {
    DateText.print(Math.floorDiv(epochSecond, SECONDS_PER_DAY), out);
    out.append(' ');
    printTimeOfDay(Math.floorMod(epochSecond, SECONDS_PER_DAY), out);
    if (nanos != 0) {
      out.append('.');
      out.appendDigits(nanos, 9);
      out.trimFraction();
    }
  }

  static void printTimeOfDay(int second, TextBuffer out) {
    out.appendDigits(second / 3600, 2);
    out.append(':');
    out.appendDigits(second / 60 % 60, 2);
    out.append(':');
    out.appendDigits(second % 60, 2);
  }
}
