package io.skep.hiveql.function.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.text.TextParser;
import io.skep.core.type.Primitive;
import io.skep.hiveql.function.cast.Zones;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.plan.Expression;
import java.io.Serializable;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.function.ToIntFunction;

/** Takes one field out of a date, a time or an interval. */
public final class DatePartFunctions extends Family {
  private static final String EPOCH_DAY = "1970-01-01 ";

  private interface DateField extends ToIntFunction<LocalDate>, Serializable {}

  public DatePartFunctions() {
    super("Parts of dates and times");
    define("year(primitive date) -> int")
        .summary("The year of a date, or the years of an interval.")
        .example("year('2024-02-29')", "2024")
        .bind(
            call ->
                call.type(0) == Primitive.INTERVAL_YEAR_MONTH
                    ? call.result().writes(row -> row.setLong(row.getLong(0) / 12))
                    : ofDate(call, "year({0})", LocalDate::getYear));
    define("quarter(date day) -> int")
        .summary("The quarter of the year, from 1 to 4.")
        .example("quarter('2024-11-01')", "4")
        .bind(call -> ofDate(call, "quarter({0})", date -> (date.getMonthValue() + 2) / 3));
    define("month(primitive date) -> int")
        .summary("The month of a date, from 1 to 12, or the months of an interval past its years.")
        .example("month('2024-02-29')", "2")
        .bind(
            call ->
                call.type(0) == Primitive.INTERVAL_YEAR_MONTH
                    ? call.result().writes(row -> row.setLong(row.getLong(0) % 12))
                    : ofDate(call, "month({0})", LocalDate::getMonthValue));
    define("day(primitive date) -> int", "dayofmonth")
        .summary("The day of the month, or the days of an interval.")
        .example("day('2024-02-29')", "29")
        .bind(
            call ->
                call.type(0) == Primitive.INTERVAL_DAY_TIME
                    ? ofTime(call, Zones.SECONDS_PER_DAY, Integer.MAX_VALUE)
                    : ofDate(call, "day({0})", LocalDate::getDayOfMonth));
    define("dayofweek(date day) -> int")
        .summary("The day of the week, from 1 for Sunday to 7 for Saturday.")
        .example("dayofweek('2024-03-04')", "2")
        .bind(
            call ->
                ofDate(
                    call, "(dayofweek({0}) + 1)", date -> date.getDayOfWeek().getValue() % 7 + 1));
    define("weekofyear(date day) -> int")
        .summary("The ISO week, which starts on Monday. Week 1 holds the year's first Thursday.")
        .example("weekofyear('2021-01-03')", "53")
        .bind(
            call ->
                ofDate(
                    call, "weekofyear({0})", date -> date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR)));
    define("hour(primitive time) -> int")
        .summary("The hour of a timestamp, a time of day or an interval.")
        .example("hour('2024-02-29 13:14:15')", "13")
        .bind(call -> ofTime(call, 3600, 24));
    define("minute(primitive time) -> int")
        .summary("The minute of a timestamp, a time of day or an interval.")
        .example("minute('13:14:15')", "14")
        .bind(call -> ofTime(call, 60, 60));
    define("second(primitive time) -> int")
        .summary("The whole second of a timestamp, a time of day or an interval.")
        .example("second('2024-02-29 13:14:15.9')", "15")
        .bind(call -> ofTime(call, 1, 60));
    define("to_date(date time)")
        .summary("The date of a timestamp, or of text that starts with one.")
        .example("to_date('2024-02-29 13:14:15')", "2024-02-29")
        .bind(call -> call.argument(0));
  }

  private static Expression ofDate(Invocation call, String sql, DateField field) {
    return call.expect(0, Parameter.DATE)
        .result()
        .sql(sql)
        .writes(row -> row.setLong(field.applyAsInt(LocalDate.ofEpochDay(row.getLong(0)))));
  }

  private static Expression ofTime(Invocation call, int unitSeconds, int units) {
    if (call.type(0) == Primitive.INTERVAL_DAY_TIME) {
      return call.result()
          .writes(
              row -> {
                long towardsZero =
                    row.seconds(0) + (row.seconds(0) < 0 && row.nanos(0) > 0 ? 1 : 0);
                row.setLong(towardsZero / unitSeconds % units);
              });
    }
    if (call.type(0).isText()) {
      call.replace(0, timeOfDay(call));
    }
    return call.expect(0, Parameter.TIMESTAMP)
        .result()
        .writes(
            row ->
                row.setLong(
                    Math.floorMod(row.seconds(0), Zones.SECONDS_PER_DAY) / unitSeconds % units));
  }

  /** Reads a timestamp, or a time with no date. */
  private static Expression timeOfDay(Invocation call) {
    return Invocation.of("time_of_day", call.context(), call.argument(0))
        .returning(Primitive.TIMESTAMP)
        .perThread(
            () -> {
              TextParser lenient = TextParser.forCast(Primitive.TIMESTAMP, ZoneOffset.UTC);
              TextParser whole = TextParser.of(Primitive.TIMESTAMP, ZoneOffset.UTC);
              return row -> {
                if (!lenient.parse(
                    row.data(0), row.start(0), row.end(0), row.result(), row.index())) {
                  byte[] dated = (EPOCH_DAY + row.getString(0).trim()).getBytes(UTF_8);
                  if (!whole.parse(dated, 0, dated.length, row.result(), row.index())) {
                    row.setNull();
                  }
                }
              };
            });
  }
}
