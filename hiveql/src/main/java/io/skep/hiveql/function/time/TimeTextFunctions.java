package io.skep.hiveql.function.time;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.core.text.TextParser;
import io.skep.core.type.Primitive;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.cast.TimeCasts;
import io.skep.hiveql.function.cast.Zones;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.TimeZone;
import java.util.function.Function;

/** Converts among timestamps, text, epoch counts and time zones. */
public final class TimeTextFunctions extends Family {
  private static final Literal DEFAULT_PATTERN = Literal.of("yyyy-MM-dd HH:mm:ss");
  private static final int NANOS_PER_MILLI = 1_000_000;

  public TimeTextFunctions() {
    super("Time formats and zones");
    define("date_format(timestamp time, string pattern) -> string")
        .summary("A time as text, by a pattern of Java's DateTimeFormatter.")
        .example(
            "date_format('2024-03-05 14:07:09', 'EEE d MMM yyyy, h:mm a')",
            "Tue 5 Mar 2024, 2:07 PM")
        .bind(call -> format(call, PatternStyle.of(call), call.zone()));
    define("from_unixtime(bigint seconds[, string pattern]) -> string")
        .summary("Seconds since 1970 as text, in the session's time zone.")
        .example("from_unixtime(1710000000, 'yyyy-MM')", "2024-03")
        .bind(TimeTextFunctions::fromSeconds);
    define("unix_timestamp([primitive time[, string pattern]]) -> bigint")
        .summary("The same as to_unix_timestamp; with no argument, for the start of the statement.")
        .example("unix_timestamp() > 0", "true")
        .bind(
            call ->
                call.count() == 0
                    ? Literal.of(call.context().now().getEpochSecond())
                    : toSeconds(call));
    define("to_unix_timestamp(primitive time[, string pattern]) -> bigint")
        .summary(
            "The seconds since 1970 of a time in the session's zone; NULL if text does not fit.")
        .example("to_unix_timestamp('02/01/1970 +0000', 'dd/MM/yyyy Z')", "86400")
        .bind(TimeTextFunctions::toSeconds);
    define("to_epoch_milli(primitive time) -> bigint")
        .summary("The milliseconds since 1970. A timestamp with no zone is taken to be in UTC.")
        .example("to_epoch_milli(timestamp '1970-01-01 00:00:01.5')", "1500")
        .bind(
            call ->
                (call.type(0) == Primitive.TIMESTAMP_LOCAL_TZ
                        ? call
                        : call.expect(0, Parameter.TIMESTAMP))
                    .result()
                    .writes(
                        row ->
                            row.setLong(row.seconds(0) * 1000 + row.nanos(0) / NANOS_PER_MILLI)));
    define("from_utc_timestamp(primitive time, string zone) -> timestamp")
        .summary("The local time in a zone at a time in UTC. An integer counts milliseconds.")
        .example(
            "string(from_utc_timestamp('2024-07-01 12:00:00', 'Asia/Tokyo'))",
            "2024-07-01 21:00:00")
        .bind(call -> changeZone(call, true));
    define("to_utc_timestamp(primitive time, string zone) -> timestamp")
        .summary("The time in UTC at a local time in a zone.")
        .example(
            "string(to_utc_timestamp('2024-07-01 12:00:00', 'Asia/Tokyo'))", "2024-07-01 03:00:00")
        .bind(call -> changeZone(call, false));
    define("cast_format(string type, primitive value, string pattern)")
        .summary("CAST between text and a date or timestamp, by a SQL:2016 pattern.")
        .example("cast('29.02.2024' as date format 'DD.MM.YYYY')", "2024-02-29")
        .bind(FormattedCasts::bind);
  }

  /** A timestamp and a pattern as text. */
  static Expression format(Invocation call, PatternStyle style, ZoneId zone) {
    ZoneId simplest = zone.normalized();
    return call.returning(Primitive.STRING)
        .perThread(
            () -> {
              Function<String, TimePattern> compiler = pattern -> style.compile(pattern, zone);
              return row ->
                  row.compiled(1, compiler)
                      .format(Zones.toInstant(row.seconds(0), simplest), row.nanos(0), row);
            });
  }

  private static Expression fromSeconds(Invocation call) {
    PatternStyle style = PatternStyle.of(call);
    ZoneId zone = call.zone();
    return call.orElse(1, DEFAULT_PATTERN)
        .result()
        .writes(
            row -> {
              if (Zones.isInRange((double) row.getLong(0))) {
                row.compiled(1, pattern -> style.compile(pattern, zone))
                    .format(row.getLong(0), 0, row);
              } else {
                row.setNull();
              }
            });
  }

  private static Expression toSeconds(Invocation call) {
    ZoneId zone = call.zone();
    if (!call.type(0).isText() && !call.type(0).isIntegral()) {
      Invocation instant = Invocation.of("epoch_second", call.context(), call.argument(0));
      if (call.type(0) != Primitive.TIMESTAMP_LOCAL_TZ) {
        instant
            .replace(0, call.expect(0, Parameter.TIMESTAMP).argument(0))
            .convert(0, Primitive.TIMESTAMP_LOCAL_TZ);
      }
      return instant.returning(Primitive.BIGINT).writes(row -> row.setLong(row.seconds(0)));
    }
    PatternStyle style = PatternStyle.of(call);
    if (call.convert(0, Primitive.STRING).count() == 1 && style != PatternStyle.SIMPLE) {
      return call.result().perThread(() -> timestampReader(zone.normalized()));
    }
    return call.orElse(1, DEFAULT_PATTERN)
        .result()
        .writes(
            row -> {
              long seconds =
                  row.compiled(1, pattern -> style.compile(pattern, zone))
                      .parse(row.data(0), row.start(0), row.end(0));
              if (seconds == TimePattern.NO_TIME) {
                row.setNull();
              } else {
                row.setLong(seconds);
              }
            });
  }

  /** With no pattern, text must be a whole timestamp, which may have a fraction. */
  private static Row.Writer timestampReader(ZoneId zone) {
    TextParser parser = TextParser.of(Primitive.TIMESTAMP, zone);
    TimeVector time = (TimeVector) Vector.create(Primitive.TIMESTAMP, 1);
    return row -> {
      if (parser.parse(row.data(0), row.start(0), row.end(0), time, 0)) {
        row.setLong(Zones.toInstant(time.seconds()[0], zone));
      } else {
        row.setNull();
      }
    };
  }

  private static Expression changeZone(Invocation call, boolean fromUtc) {
    if (call.type(0).isNumeric()) {
      call.replace(
          0, TimeCasts.fromNumber(Invocation.of("cast", call.context(), call.argument(0))));
    }
    boolean strict = call.strict();
    return call.expect(0, Parameter.TIMESTAMP)
        .result()
        .writes(
            row -> {
              ZoneId zone = row.compiled(1, name -> zone(name, strict));
              row.setTime(
                  fromUtc
                      ? Zones.toLocal(row.seconds(0), zone)
                      : Zones.toInstant(row.seconds(0), zone),
                  row.nanos(0));
            });
  }

  /** Hive takes any name that {@link TimeZone} does not know, even +08:00, for UTC. */
  private static ZoneId zone(String name, boolean strict) {
    ZoneId zone = TimeZone.getTimeZone(ZoneId.SHORT_IDS.getOrDefault(name, name)).toZoneId();
    if (name.equals("GMT") || !zone.getId().equals("GMT") || !strict) {
      return zone;
    }
    try {
      return ZoneId.of(name, ZoneId.SHORT_IDS);
    } catch (DateTimeException e) {
      throw SkepException.strict(
          ErrorCode.INVALID_VALUE,
          "Unknown time zone '"
              + name
              + "'"
              + Suggestions.didYouMean(name, ZoneId.getAvailableZoneIds()));
    }
  }
}
