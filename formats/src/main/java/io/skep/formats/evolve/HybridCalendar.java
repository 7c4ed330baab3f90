package io.skep.formats.evolve;

import java.time.LocalDate;

/**
 * Old writers counted days in the Julian calendar before 15 October 1582. These methods keep the
 * year, month and day that the user saw.
 */
public final class HybridCalendar {
  /** From this day on the two calendars agree. */
  public static final long FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15).toEpochDay();

  private static final long SECONDS_PER_DAY = 86_400;
  private static final int DAYS_PER_FOUR_YEARS = 1461;

  /** The Julian calendar's 1 March of the year 0, from which leap days end each fourth year. */
  private static final long JULIAN_ORIGIN = LocalDate.of(0, 3, 1).toEpochDay() - 2;

  private HybridCalendar() {}

  public static long dayToProleptic(long hybridDay) {
    if (hybridDay >= FIRST_GREGORIAN_DAY) {
      return hybridDay;
    }
    long days = hybridDay - JULIAN_ORIGIN;
    long year = Math.floorDiv(4 * days + 3, DAYS_PER_FOUR_YEARS);
    long dayOfYear = days - Math.floorDiv(DAYS_PER_FOUR_YEARS * year, 4);
    return LocalDate.of(Math.toIntExact(year), 3, 1).toEpochDay() + dayOfYear;
  }

  public static long dayToHybrid(long prolepticDay) {
    if (prolepticDay >= FIRST_GREGORIAN_DAY) {
      return prolepticDay;
    }
    LocalDate date = LocalDate.ofEpochDay(prolepticDay);
    int year = date.getMonthValue() < 3 ? date.getYear() - 1 : date.getYear();
    long dayOfYear = prolepticDay - LocalDate.of(year, 3, 1).toEpochDay();
    return JULIAN_ORIGIN + Math.floorDiv((long) DAYS_PER_FOUR_YEARS * year, 4) + dayOfYear;
  }

  public static long secondToProleptic(long hybridSecond) {
    long day = Math.floorDiv(hybridSecond, SECONDS_PER_DAY);
    return hybridSecond + (dayToProleptic(day) - day) * SECONDS_PER_DAY;
  }

  public static long secondToHybrid(long prolepticSecond) {
    long day = Math.floorDiv(prolepticSecond, SECONDS_PER_DAY);
    return prolepticSecond + (dayToHybrid(day) - day) * SECONDS_PER_DAY;
  }
}
