package io.skep.hiveql.function.time;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.cast.Zones;
import io.skep.hiveql.function.define.Declaration;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.function.math.RoundingFunctions;
import io.skep.hiveql.function.operator.Overflow;
import io.skep.hiveql.plan.Expression;
import java.io.Serializable;
import java.math.RoundingMode;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Moves and compares dates. */
public final class CalendarFunctions extends Family {
  /** A shift by fewer days than this cannot leave DuckDB's range of dates. */
  private static final int SAFE_DAYS = 1_000_000;

  private static final int MONTHS_BETWEEN_SCALE = 8;

  private interface DateRule extends UnaryOperator<LocalDate>, Serializable {}

  public CalendarFunctions() {
    super("Date arithmetic");
    defineShifts();
    defineFloors();
  }

  private void defineShifts() {
    define("date_add(date start, int days) -> date")
        .summary("The date that many days later.")
        .example("date_add('2024-02-28', 2)", "2024-03-01")
        .bind(call -> addDays(call, 1));
    define("date_sub(date start, int days) -> date")
        .summary("The date that many days earlier.")
        .example("date_sub('2024-03-01', 1)", "2024-02-29")
        .bind(call -> addDays(call, -1));
    define("datediff(date end, date start) -> int")
        .summary("The number of days from start to end.")
        .example("datediff('2024-03-01', '2024-02-01')", "29")
        .sql("({0} - {1})")
        .writes(
            row -> Overflow.setInteger(row, row.getLong(0) - row.getLong(1), Integer.SIZE, true));
    define("add_months(timestamp start, int months[, string pattern]) -> string")
        .summary("The date that many months later. The last day of a month stays the last day.")
        .example("add_months('2024-02-29', 1)", "2024-03-31")
        .bind(CalendarFunctions::addMonths);
    define("months_between(timestamp end, timestamp start) -> double")
        .summary("The months from start to end. Days count as 31sts, unless both end a month.")
        .example("months_between('2024-03-01', '2024-01-20')", "1.38709677")
        .writes(row -> row.setDouble(monthsBetween(row.seconds(0), row.seconds(1))));
    define("last_day(date day) -> string")
        .summary("The last day of the month.")
        .example("last_day('2024-02-10')", "2024-02-29")
        .bind(
            call ->
                asText(
                    call,
                    call.returning(Primitive.DATE)
                        .value(row -> lastDay(row.get(0, LocalDate.class)))));
    define("next_day(date start, string weekday) -> string")
        .summary(
            "The first later date on a weekday, named in English in full or by 2 or 3 letters.")
        .example("next_day('2024-03-04', 'TU')", "2024-03-05")
        .bind(
            call -> asText(call, call.returning(Primitive.DATE).value(CalendarFunctions::nextDay)));
    define("datetime_legacy_hybrid_calendar(primitive time)")
        .summary("The same day or moment as the Julian calendar names it, before October 1582.")
        .example("string(datetime_legacy_hybrid_calendar(date '0601-03-07'))", "0601-03-04")
        .bind(CalendarFunctions::toHybridCalendar);
  }

  private void defineFloors() {
    floorToDate("year", "2024-01-01", CalendarFunctions::startOfYear);
    floorToDate("quarter", "2024-04-01", CalendarFunctions::startOfQuarter);
    floorToDate("month", "2024-05-01", CalendarFunctions::startOfMonth);
    floorToDate("week", "2024-05-13", date -> date.with(DayOfWeek.MONDAY));
    floorToDate("day", "2024-05-17", date -> date);
    floor("hour", "2024-05-17 10:00:00")
        .bind(call -> floor(call, time -> time - Math.floorMod(time, 3600)));
    floor("minute", "2024-05-17 10:11:00")
        .bind(call -> floor(call, time -> time - Math.floorMod(time, 60)));
    floor("second", "2024-05-17 10:11:12").bind(call -> floor(call, time -> time));
    define("tumbling_window(timestamp time, primitive width[, timestamp origin]) -> timestamp")
        .summary(
            "The start of the window that holds a time. Windows are laid from the origin, or 1970.")
        .example(
            "string(tumbling_window(timestamp '2024-05-17 10:11:12', interval 5 minutes))",
            "2024-05-17 10:10:00")
        .bind(
            call ->
                call.convert(1, Primitive.INTERVAL_DAY_TIME)
                    .result()
                    .value(CalendarFunctions::window));
  }

  /** {@code trunc} of a date. */
  public static Expression truncate(Invocation call) {
    return asText(
        call,
        call.expect(0, Parameter.DATE)
            .expect(1, Parameter.STRING)
            .returning(Primitive.DATE)
            .value(
                row ->
                    row.compiled(1, CalendarFunctions::unit)
                        .map(rule -> rule.apply(row.get(0, LocalDate.class)))
                        .orElse(null)));
  }

  private static Optional<DateRule> unit(String name) {
    return switch (name) {
      case "MM", "MON", "MONTH" -> Optional.of(CalendarFunctions::startOfMonth);
      case "Q", "QUARTER" -> Optional.of(CalendarFunctions::startOfQuarter);
      case "YY", "YYYY", "YEAR" -> Optional.of(CalendarFunctions::startOfYear);
      default -> Optional.empty();
    };
  }

  private static LocalDate startOfMonth(LocalDate date) {
    return date.withDayOfMonth(1);
  }

  private static LocalDate startOfQuarter(LocalDate date) {
    return LocalDate.of(date.getYear(), date.getMonth().firstMonthOfQuarter(), 1);
  }

  private static LocalDate startOfYear(LocalDate date) {
    return date.withDayOfYear(1);
  }

  private static LocalDate lastDay(LocalDate date) {
    return date.withDayOfMonth(date.lengthOfMonth());
  }

  private static LocalDate dateOf(long seconds) {
    return LocalDate.ofEpochDay(Math.floorDiv(seconds, Zones.SECONDS_PER_DAY));
  }

  private static Expression asText(Invocation call, Expression date) {
    return call.coercions().cast(date, Primitive.STRING);
  }

  private static Expression addDays(Invocation call, int sign) {
    boolean safe = call.known(1) instanceof Integer days && days > -SAFE_DAYS && days < SAFE_DAYS;
    return call.result()
        .sql(safe ? "({0} " + (sign > 0 ? "+" : "-") + " {1})" : null)
        .writes(row -> row.setDate(row.getLong(0) + sign * row.getLong(1)));
  }

  private static Expression addMonths(Invocation call) {
    Invocation shift =
        Invocation.of(call.name(), call.context(), call.argument(0), call.argument(1));
    if (call.count() == 2) {
      return asText(
          call, shift.returning(Primitive.DATE).writes(row -> row.setDate(shiftedDay(row))));
    }
    Expression shifted =
        shift
            .returning(Primitive.TIMESTAMP)
            .writes(
                row ->
                    row.setTime(
                        shiftedDay(row) * Zones.SECONDS_PER_DAY
                            + Math.floorMod(row.seconds(0), Zones.SECONDS_PER_DAY),
                        row.nanos(0)));
    return TimeTextFunctions.format(
        Invocation.of("date_format", call.context(), shifted, call.argument(2)).variant("simple"),
        PatternStyle.SIMPLE,
        ZoneOffset.UTC);
  }

  private static long shiftedDay(Row row) {
    LocalDate start = dateOf(row.seconds(0));
    LocalDate end = start.plusMonths(row.getLong(1));
    return (start.equals(lastDay(start)) ? lastDay(end) : end).toEpochDay();
  }

  private static double monthsBetween(long endSeconds, long startSeconds) {
    LocalDate end = dateOf(endSeconds);
    LocalDate start = dateOf(startSeconds);
    double months =
        12.0 * (end.getYear() - start.getYear()) + end.getMonthValue() - start.getMonthValue();
    if (end.getDayOfMonth() == start.getDayOfMonth()
        || (end.equals(lastDay(end)) && start.equals(lastDay(start)))) {
      return months;
    }
    long seconds =
        (long) (end.getDayOfMonth() - start.getDayOfMonth()) * Zones.SECONDS_PER_DAY
            + Math.floorMod(endSeconds, Zones.SECONDS_PER_DAY)
            - Math.floorMod(startSeconds, Zones.SECONDS_PER_DAY);
    return RoundingFunctions.round(
        months + seconds / (31.0 * Zones.SECONDS_PER_DAY),
        MONTHS_BETWEEN_SCALE,
        RoundingMode.HALF_UP);
  }

  private static @Nullable LocalDate nextDay(Row row) {
    return row.compiled(1, CalendarFunctions::weekday)
        .map(day -> row.get(0, LocalDate.class).with(TemporalAdjusters.next(day)))
        .orElse(null);
  }

  private static Optional<DayOfWeek> weekday(String text) {
    String name = text.toUpperCase(Locale.ROOT);
    boolean abbreviated = name.length() == 2 || name.length() == 3;
    return Arrays.stream(DayOfWeek.values())
        .filter(day -> abbreviated ? day.name().startsWith(name) : day.name().equals(name))
        .findFirst();
  }

  @SuppressWarnings("JavaUtilDate") // Only the old classes know the Julian calendar.
  private static Expression toHybridCalendar(Invocation call) {
    Type type = call.type(0) == Primitive.DATE ? Primitive.DATE : Primitive.TIMESTAMP;
    Expression renamed =
        call.expect(0, Parameter.TIMESTAMP)
            .returning(Primitive.TIMESTAMP)
            .value(
                row -> {
                  Calendar hybrid = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC));
                  hybrid.setTimeInMillis(row.seconds(0) * 1000);
                  return LocalDate.of(hybrid.get(Calendar.YEAR), hybrid.get(Calendar.MONTH) + 1, 1)
                      .plusDays(hybrid.get(Calendar.DAY_OF_MONTH) - 1L)
                      .atTime(row.get(0, LocalDateTime.class).toLocalTime());
                });
    return call.coercions().cast(renamed, type);
  }

  private Declaration floor(String unit, String result) {
    return define("floor_" + unit + "(primitive time)")
        .summary("The start of the " + unit + " that holds a time.")
        .example("string(floor_" + unit + "(timestamp '2024-05-17 10:11:12.5'))", result);
  }

  private void floorToDate(String unit, String result, DateRule rule) {
    floor(unit, result + " 00:00:00")
        .bind(
            call ->
                floor(call, time -> rule.apply(dateOf(time)).toEpochDay() * Zones.SECONDS_PER_DAY));
  }

  /** Moves a local time, in seconds. */
  private interface TimeRule extends LongUnaryOperator, Serializable {}

  private static Expression floor(Invocation call, TimeRule rule) {
    Type type = call.type(0) == Primitive.TIMESTAMP_LOCAL_TZ ? call.type(0) : Primitive.TIMESTAMP;
    Expression floored =
        call.expect(0, Parameter.TIMESTAMP)
            .returning(Primitive.TIMESTAMP)
            .writes(row -> row.setTime(rule.applyAsLong(row.seconds(0)), 0));
    return call.coercions().cast(floored, type);
  }

  private static LocalDateTime window(Row row) {
    Duration width = row.get(1, Duration.class);
    if (width.toMillis() <= 0) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE, "The width of a tumbling_window must be positive");
    }
    LocalDateTime origin =
        row.count() == 3 ? row.get(2, LocalDateTime.class) : LocalDate.EPOCH.atStartOfDay();
    long millis = ChronoUnit.MILLIS.between(origin, row.get(0, LocalDateTime.class));
    return origin.plus(millis - Math.floorMod(millis, width.toMillis()), ChronoUnit.MILLIS);
  }
}
