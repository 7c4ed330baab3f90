package io.skep.hiveql.function.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.hiveql.function.cast.Zones;
import io.skep.hiveql.function.define.Row;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The common patterns, made of {@code yyyy MM dd HH mm ss} and punctuation, run straight on bytes.
 * Whatever is out of the ordinary goes to the general form, which is several times slower.
 */
final class DigitPattern implements TimePattern {
  private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss");
  private static final Pattern SHAPE =
      Pattern.compile("(?:(?:yyyy|MM|dd|HH|mm|ss)|[-/:._ ]){1,20}");
  private static final int YEAR = 0;
  private static final int MONTH = 1;
  private static final int DAY = 2;
  private static final int HOUR = 3;
  private static final int MINUTE = 4;
  private static final int SECOND = 5;

  private final byte[] template;
  private final ZoneId zone;
  private final TimePattern general;

  /** Where each field stands in the template, or -1. */
  private final int[] offsets;

  private final int[] values = new int[FIELDS.size()];

  private DigitPattern(String pattern, ZoneId zone, TimePattern general) {
    this.template = pattern.getBytes(UTF_8);
    this.zone = zone.normalized();
    this.general = general;
    this.offsets = FIELDS.stream().mapToInt(pattern::indexOf).toArray();
  }

  static TimePattern orElse(String pattern, ZoneId zone, TimePattern general) {
    boolean eachOnce =
        FIELDS.stream().allMatch(field -> pattern.indexOf(field) == pattern.lastIndexOf(field));
    return eachOnce && SHAPE.matcher(pattern).matches()
        ? new DigitPattern(pattern, zone, general)
        : general;
  }

  private static int width(int field) {
    return field == YEAR ? 4 : 2;
  }

  @Override
  public void format(long epochSecond, int nanos, Row row) {
    long local = Zones.toLocal(epochSecond, zone);
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(local, Zones.SECONDS_PER_DAY));
    if (date.getYear() < 1 || date.getYear() > 9999) {
      general.format(epochSecond, nanos, row);
      return;
    }
    int second = Math.floorMod(local, Zones.SECONDS_PER_DAY);
    values[YEAR] = date.getYear();
    values[MONTH] = date.getMonthValue();
    values[DAY] = date.getDayOfMonth();
    values[HOUR] = second / 3600;
    values[MINUTE] = second / 60 % 60;
    values[SECOND] = second % 60;
    int start = row.allocate(template.length);
    byte[] out = row.resultData();
    System.arraycopy(template, 0, out, start, template.length);
    for (int field = 0; field < offsets.length; field++) {
      int rest = values[field];
      for (int i = width(field) - 1; i >= 0 && offsets[field] >= 0; i--) {
        out[start + offsets[field] + i] = (byte) ('0' + rest % 10);
        rest /= 10;
      }
    }
  }

  @Override
  public long parse(byte[] data, int start, int end) {
    if (!hasShape(data, start, end)) {
      return general.parse(data, start, end);
    }
    for (int field = 0; field < offsets.length; field++) {
      int value = 0;
      for (int i = 0; i < width(field) && offsets[field] >= 0; i++) {
        value = value * 10 + data[start + offsets[field] + i] - '0';
      }
      values[field] = value;
    }
    if (!isOrdinary()) {
      return general.parse(data, start, end);
    }
    long day = LocalDate.of(values[YEAR], values[MONTH], values[DAY]).toEpochDay();
    return Zones.toInstant(
        day * Zones.SECONDS_PER_DAY + values[HOUR] * 3600L + values[MINUTE] * 60L + values[SECOND],
        zone);
  }

  private boolean hasShape(byte[] data, int start, int end) {
    if (end - start != template.length) {
      return false;
    }
    for (int i = 0; i < template.length; i++) {
      byte given = data[start + i];
      if (Character.isLetter(template[i]) ? given < '0' || given > '9' : given != template[i]) {
        return false;
      }
    }
    return true;
  }

  private boolean isOrdinary() {
    boolean noGap =
        (offsets[HOUR] >= 0 || offsets[MINUTE] < 0)
            && (offsets[MINUTE] >= 0 || offsets[SECOND] < 0);
    return noGap
        && values[YEAR] > 0
        && values[MONTH] > 0
        && values[MONTH] <= 12
        && values[DAY] > 0
        && values[DAY] <= Month.of(values[MONTH]).length(Year.isLeap(values[YEAR]))
        && values[HOUR] < 24
        && values[MINUTE] < 60
        && values[SECOND] < 60;
  }
}
