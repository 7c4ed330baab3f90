package io.skep.jdbc;

import io.skep.jdbc.value.Cells;
import java.sql.Date;
import java.time.LocalDate;

/** Makes java.sql's dates for one result. Finding a day's midnight is slow, and days repeat. */
final class SqlDates {
  /** Room for eleven years with no two days in one slot. */
  private static final int SLOTS = 4096;

  private int[] days = {};
  private long[] midnights = {};

  /** The day is a number such as 20240131. */
  Date of(int day) {
    if (days.length == 0) {
      days = new int[SLOTS];
      midnights = new long[SLOTS];
    }
    LocalDate date = Cells.date(day);
    int slot = ((date.getYear() * 12 + date.getMonthValue()) * 31 + date.getDayOfMonth()) % SLOTS;
    if (days[slot] != day) {
      midnights[slot] = Date.valueOf(date).getTime();
      days[slot] = day;
    }
    return new Date(midnights[slot]);
  }
}
