package io.skep.hiveql.function.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.hiveql.function.FunctionSettings;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;

/** Which of Java's two pattern languages a pattern is in, and how strictly it is read. */
enum PatternStyle {
  SIMPLE,
  STRICT,
  SMART,
  LENIENT;

  static PatternStyle of(Invocation call) {
    return call.setting(FunctionSettings.DATETIME_FORMATTER).equals("simple")
        ? SIMPLE
        : valueOf(call.setting(FunctionSettings.DATETIME_RESOLVER_STYLE).toUpperCase(Locale.ROOT));
  }

  /** As in Hive, an invalid pattern makes every result NULL. */
  TimePattern compile(String pattern, ZoneId zone) {
    try {
      if (this == SIMPLE) {
        return new Simple(pattern, zone);
      }
      DateTimeFormatter formatter =
          new DateTimeFormatterBuilder()
              .parseCaseInsensitive()
              .appendPattern(pattern)
              .toFormatter(Locale.US)
              .withResolverStyle(ResolverStyle.valueOf(name()));
      TimePattern general = new Modern(formatter, zone);
      return this == STRICT ? general : DigitPattern.orElse(pattern, zone, general);
    } catch (IllegalArgumentException e) {
      return new Invalid();
    }
  }

  private record Modern(DateTimeFormatter formatter, ZoneId zone) implements TimePattern {
    @Override
    public void format(long epochSecond, int nanos, Row row) {
      try {
        row.set(formatter.format(Instant.ofEpochSecond(epochSecond, nanos).atZone(zone)));
      } catch (DateTimeException e) {
        row.setNull();
      }
    }

    @Override
    public long parse(byte[] data, int start, int end) {
      try {
        TemporalAccessor fields = formatter.parse(new String(data, start, end - start, UTF_8));
        LocalDate date = fields.query(TemporalQueries.localDate());
        if (date == null) {
          return NO_TIME;
        }
        return date.atTime(
                Objects.requireNonNullElse(
                    fields.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT))
            .atZone(Objects.requireNonNullElse(fields.query(TemporalQueries.zone()), zone))
            .toEpochSecond();
      } catch (DateTimeException e) {
        return NO_TIME;
      }
    }
  }

  @SuppressWarnings("JavaUtilDate") // SimpleDateFormat takes nothing else.
  private static final class Simple implements TimePattern {
    private final SimpleDateFormat format;
    private final TimeZone zone;

    Simple(String pattern, ZoneId zone) {
      this.format = new SimpleDateFormat(pattern, Locale.US);
      this.zone = TimeZone.getTimeZone(zone);
    }

    @Override
    public void format(long epochSecond, int nanos, Row row) {
      format.setTimeZone(zone);
      row.set(format.format(java.util.Date.from(Instant.ofEpochSecond(epochSecond, nanos))));
    }

    @Override
    public long parse(byte[] data, int start, int end) {
      // Text that names a zone changes the format's.
      format.setTimeZone(zone);
      java.util.Date time =
          format.parse(new String(data, start, end - start, UTF_8), new ParsePosition(0));
      return time == null ? NO_TIME : time.toInstant().getEpochSecond();
    }
  }

  private record Invalid() implements TimePattern {
    @Override
    public void format(long epochSecond, int nanos, Row row) {
      row.setNull();
    }

    @Override
    public long parse(byte[] data, int start, int end) {
      return NO_TIME;
    }
  }
}
