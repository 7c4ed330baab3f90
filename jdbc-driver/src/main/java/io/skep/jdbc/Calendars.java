package io.skep.jdbc;

import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.util.Calendar;
import java.util.GregorianCalendar;

/** Wall-clock times in the zone of a caller's calendar. */
final class Calendars {
  private Calendars() {}

  static Timestamp toTimestamp(LocalDateTime time, Calendar calendar) {
    Calendar fields = new GregorianCalendar(calendar.getTimeZone());
    fields.clear();
    fields.set(
        time.getYear(),
        time.getMonthValue() - 1,
        time.getDayOfMonth(),
        time.getHour(),
        time.getMinute(),
        time.getSecond());
    Timestamp timestamp = new Timestamp(fields.getTimeInMillis());
    timestamp.setNanos(time.getNano());
    return timestamp;
  }

  static LocalDateTime toLocal(java.util.Date instant, Calendar calendar) {
    Calendar fields = new GregorianCalendar(calendar.getTimeZone());
    fields.setTime(instant);
    return LocalDateTime.of(
        fields.get(Calendar.YEAR),
        fields.get(Calendar.MONTH) + 1,
        fields.get(Calendar.DAY_OF_MONTH),
        fields.get(Calendar.HOUR_OF_DAY),
        fields.get(Calendar.MINUTE),
        fields.get(Calendar.SECOND),
        instant instanceof Timestamp ? ((Timestamp) instant).getNanos() : 0);
  }
}
