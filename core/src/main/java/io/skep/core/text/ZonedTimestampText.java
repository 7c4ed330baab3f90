package io.skep.core.text;

import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** TIMESTAMP WITH LOCAL TIME ZONE as text, in a session's zone. */
record ZonedTimestampText(ZoneId zone) {
  /** Reads a date, an optional time of day and an optional zone. */
  boolean parse(byte[] bytes, int start, int end, Vector vector, int row) {
    FieldScanner text = new FieldScanner(bytes, start, end);
    long second = DateText.epochDay(text) * TimestampText.SECONDS_PER_DAY;
    int nanos = 0;
    boolean separated = text.accept(' ') || text.accept('T');
    if (separated && Digits.end(bytes, text.position(), end) > text.position()) {
      second += text.secondOfDay();
      nanos = text.nanos();
      text.skipDigits();
    }
    if (!text.isValid()) {
      return false;
    }
    try {
      ZoneId named = text.isAtEnd() ? zone : ZoneId.of(text.rest().strip(), ZoneId.SHORT_IDS);
      LocalDateTime local = LocalDateTime.ofEpochSecond(second, 0, ZoneOffset.UTC);
      ((TimeVector) vector).setTime(row, local.atZone(named).toEpochSecond(), nanos);
      return true;
    } catch (DateTimeException _) {
      return false;
    }
  }

  void print(Vector vector, int row, TextBuffer out) {
    long second = ((TimeVector) vector).seconds()[row];
    int nanos = ((TimeVector) vector).nanos()[row];
    ZoneOffset offset = zone.getRules().getOffset(Instant.ofEpochSecond(second));
    TimestampText.print(second + offset.getTotalSeconds(), nanos, out);
    out.append(nanos == 0 ? ".0 " : " ");
    out.append(zone.getId());
  }
}
