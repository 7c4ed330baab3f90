package io.skep.jdbc;

import java.sql.Date;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;

/** Makes java.sql's dates for one result. Finding a day's midnight is slow, and days repeat. */
final class SqlDates {
  private static final int MAX_REMEMBERED = 10_000;

  private final Map<LocalDate, Long> midnights = new HashMap<>();

  Date of(LocalDate day) {
    if (midnights.size() > MAX_REMEMBERED) {
      midnights.clear();
    }
    return new Date(midnights.computeIfAbsent(day, absent -> Date.valueOf(absent).getTime()));
  }
}
