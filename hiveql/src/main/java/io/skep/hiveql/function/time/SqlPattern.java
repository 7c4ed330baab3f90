package io.skep.hiveql.function.time;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.cast.Decimals;
import java.io.Serializable;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A SQL:2016 date and time pattern, such as {@code DD.MM.YYYY HH24:MI}. */
record SqlPattern(String text, List<SqlPattern.Token> tokens, boolean exact)
    implements Serializable {
  private static final String SEPARATORS = "-./,';: ";

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?i)(fm)?(?:([-./,';: ]+)|\"([^\"]*)\"|(iyyy|iyy|iy|iw|id|i|y{1,4}|rrrr|rr|month|mon|mm|mi|ddd|dd|day|dy|d"
              + "|hh24|hh12|hh|sssss|ss|ff[1-9]?|[ap]\\.m\\.|[ap]m|q|ww|w|tzh|tzm|t|z))");

  /** What a part of a pattern is. */
  enum Kind {
    SEPARATOR,
    TEXT,
    FIELD
  }

  /**
   * One part of a pattern, as it was written.
   *
   * @param unpadded whether FM stood before it
   */
  record Token(Kind kind, String text, boolean unpadded) implements Serializable {
    String name() {
      return text.toLowerCase(Locale.ROOT);
    }
  }

  static SqlPattern of(String text) {
    boolean exact = text.regionMatches(true, 0, "fx", 0, 2);
    List<Token> tokens = new ArrayList<>();
    Matcher next = TOKEN.matcher(text);
    for (int position = exact ? 2 : 0; position < text.length(); position = next.end()) {
      if (!next.region(position, text.length()).lookingAt()) {
        throw invalid(text, "'" + text.substring(position) + "' starts with no known field");
      }
      Kind kind =
          next.group(2) != null ? Kind.SEPARATOR : next.group(3) != null ? Kind.TEXT : Kind.FIELD;
      tokens.add(new Token(kind, next.group(2 + kind.ordinal()), next.group(1) != null));
    }
    return new SqlPattern(text, List.copyOf(tokens), exact);
  }

  private static SkepException invalid(String text, String problem) {
    return new SkepException(
        ErrorCode.INVALID_ARGUMENT, "Invalid date and time pattern '" + text + "': " + problem);
  }

  /** Refuses a pattern that does not name one day. */
  void checkReadable() {
    boolean byWeek = has("i|iy+") && has("iw") && has("id|day|dy");
    if (!byWeek && !(has("y+|r+") && (has("ddd") || (has("mm|mon|month") && has("dd"))))) {
      throw invalid(text, "it needs a year, and a month and day or a day of the year");
    }
    if (has("q|w|ww|d")) {
      throw invalid(text, "Q, W, WW and D can only be written");
    }
  }

  private boolean has(String names) {
    return tokens.stream()
        .anyMatch(token -> token.kind() == Kind.FIELD && token.name().matches(names));
  }

  /** The field that a token of digits shows; null for other tokens. */
  private static @Nullable TemporalField field(String name) {
    return switch (name) {
      case "y", "yy", "yyy", "yyyy", "rr", "rrrr" -> ChronoField.YEAR;
      case "i", "iy", "iyy", "iyyy" -> IsoFields.WEEK_BASED_YEAR;
      case "q" -> IsoFields.QUARTER_OF_YEAR;
      case "mm" -> ChronoField.MONTH_OF_YEAR;
      case "ww" -> ChronoField.ALIGNED_WEEK_OF_YEAR;
      case "w" -> ChronoField.ALIGNED_WEEK_OF_MONTH;
      case "iw" -> IsoFields.WEEK_OF_WEEK_BASED_YEAR;
      case "ddd" -> ChronoField.DAY_OF_YEAR;
      case "dd" -> ChronoField.DAY_OF_MONTH;
      case "d" -> WeekFields.SUNDAY_START.dayOfWeek();
      case "id" -> ChronoField.DAY_OF_WEEK;
      case "hh24" -> ChronoField.HOUR_OF_DAY;
      case "hh", "hh12" -> ChronoField.CLOCK_HOUR_OF_AMPM;
      case "mi" -> ChronoField.MINUTE_OF_HOUR;
      case "ss" -> ChronoField.SECOND_OF_MINUTE;
      case "sssss" -> ChronoField.SECOND_OF_DAY;
      default -> name.startsWith("ff") ? ChronoField.NANO_OF_SECOND : null;
    };
  }

  private static int width(String name) {
    return switch (name) {
      case "hh12", "hh24", "tzh", "tzm" -> 2;
      case "ff" -> 9;
      default -> name.startsWith("ff") ? name.charAt(2) - '0' : name.length();
    };
  }

  String format(LocalDateTime time) {
    StringBuilder out = new StringBuilder();
    for (Token token : tokens) {
      out.append(token.kind() == Kind.FIELD ? format(token, time) : token.text());
    }
    return out.toString();
  }

  private static String format(Token token, LocalDateTime time) {
    String name = token.name();
    TemporalField field = field(name);
    if (field == ChronoField.NANO_OF_SECOND) {
      String digits = lastDigits(time.getNano(), 9);
      return name.equals("ff")
          ? digits.replaceFirst("(?<=.)0+$", "")
          : digits.substring(0, width(name));
    }
    if (field != null) {
      String digits = lastDigits(time.get(field), width(name));
      return token.unpadded() ? Integer.toString(Integer.parseInt(digits)) : digits;
    }
    String word =
        switch (name) {
          case "mon" -> time.getMonth().name().substring(0, 3);
          case "dy" -> time.getDayOfWeek().name().substring(0, 3);
          case "month" -> padded(time.getMonth().name(), token);
          case "day" -> padded(time.getDayOfWeek().name(), token);
          case "t", "z" -> token.text();
          case "tzh", "tzm" -> throw invalid(token.text(), "a timestamp has no time zone to show");
          default ->
              (time.getHour() < 12 ? "A" : "P")
                  + token.text().substring(1).toUpperCase(Locale.ROOT);
        };
    return inCaseOf(token, word);
  }

  private static String lastDigits(int value, int count) {
    String digits = "0".repeat(count) + Math.abs(value);
    return digits.substring(digits.length() - count);
  }

  private static String padded(String word, Token token) {
    return token.unpadded()
        ? word
        : word + " ".repeat(Month.SEPTEMBER.name().length() - word.length());
  }

  private static String inCaseOf(Token token, String word) {
    if (token.text().length() == 1) {
      return word.toUpperCase(Locale.ROOT);
    }
    if (Character.isLowerCase(token.text().charAt(0))) {
      return word.toLowerCase(Locale.ROOT);
    }
    return Character.isLowerCase(token.text().charAt(1))
        ? word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT)
        : word;
  }

  /** Null if the text does not fit. Short years are completed from this year. */
  @Nullable LocalDateTime parse(String input, int thisYear) {
    Reader reader = new Reader(input, thisYear, exact);
    try {
      tokens.forEach(reader::read);
      return reader.result();
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static final class Reader {
    private final String input;
    private final int thisYear;
    private final boolean exact;
    private final Map<TemporalField, Integer> fields = new HashMap<>();
    private int position;

    Reader(String input, int thisYear, boolean exact) {
      this.input = input;
      this.thisYear = thisYear;
      this.exact = exact;
    }

    void read(Token token) {
      if (token.kind() == Kind.SEPARATOR && !exact) {
        int start = position;
        while (position < input.length() && SEPARATORS.indexOf(input.charAt(position)) >= 0) {
          position++;
        }
        require(position > start);
        return;
      }
      TemporalField field = token.kind() == Kind.FIELD ? field(token.name()) : null;
      if (field != null) {
        fields.put(field, number(token, field));
      } else if (token.kind() != Kind.FIELD || token.text().length() == 1) {
        require(accept(token.text()));
      } else if (token.name().startsWith("tz")) {
        // An offset is read, and as in Hive has no effect.
        position += input.startsWith("+", position) || input.startsWith("-", position) ? 1 : 0;
        fields.put(ChronoField.OFFSET_SECONDS, number(token, ChronoField.OFFSET_SECONDS));
      } else if (token.name().startsWith("mon")) {
        fields.put(ChronoField.MONTH_OF_YEAR, word(Month.values(), token.name().equals("mon")));
      } else if (token.name().startsWith("d")) {
        fields.put(ChronoField.DAY_OF_WEEK, word(DayOfWeek.values(), token.name().equals("dy")));
      } else {
        boolean morning = accept("am") || accept("a.m.");
        require(morning || accept("pm") || accept("p.m."));
        fields.put(ChronoField.AMPM_OF_DAY, morning ? 0 : 1);
      }
    }

    private int number(Token token, TemporalField field) {
      String name = token.name();
      int start = position;
      while (position < Math.min(input.length(), start + width(name))
          && Character.isDigit(input.charAt(position))) {
        position++;
      }
      int digits = position - start;
      require(
          digits > 0 && (!exact || token.unpadded() || name.equals("ff") || digits == width(name)));
      int value = Integer.parseInt(input, start, position, 10);
      if (field == ChronoField.NANO_OF_SECOND) {
        return value * (int) Decimals.powerOfTen(9 - digits);
      }
      if (field != ChronoField.YEAR && !field.equals(IsoFields.WEEK_BASED_YEAR)) {
        return value;
      }
      int year = thisYear - thisYear % (int) Decimals.powerOfTen(digits) + value;
      boolean nearestCentury = name.startsWith("r") && digits == 2;
      return nearestCentury ? year + 100 * (thisYear % 100 / 50 - value / 50) : year;
    }

    private int word(Enum<?>[] words, boolean abbreviated) {
      for (Enum<?> word : words) {
        if (accept(abbreviated ? word.name().substring(0, 3) : word.name())) {
          return word.ordinal() + 1;
        }
      }
      throw new DateTimeException("No such name");
    }

    private boolean accept(String word) {
      boolean found = input.regionMatches(true, position, word, 0, word.length());
      position += found ? word.length() : 0;
      return found;
    }

    private static void require(boolean fits) {
      if (!fits) {
        throw new DateTimeException("The text does not fit the pattern");
      }
    }

    private int get(TemporalField field) {
      return fields.getOrDefault(field, 0);
    }

    LocalDateTime result() {
      require(position == input.length());
      return date().atTime(time().withNano(get(ChronoField.NANO_OF_SECOND)));
    }

    private LocalDate date() {
      if (fields.containsKey(IsoFields.WEEK_BASED_YEAR)) {
        return LocalDate.of(get(IsoFields.WEEK_BASED_YEAR), Month.JULY, 1)
            .with(IsoFields.WEEK_OF_WEEK_BASED_YEAR, get(IsoFields.WEEK_OF_WEEK_BASED_YEAR))
            .with(ChronoField.DAY_OF_WEEK, get(ChronoField.DAY_OF_WEEK));
      }
      return fields.containsKey(ChronoField.DAY_OF_YEAR)
          ? LocalDate.ofYearDay(get(ChronoField.YEAR), get(ChronoField.DAY_OF_YEAR))
          : LocalDate.of(
              get(ChronoField.YEAR), get(ChronoField.MONTH_OF_YEAR), get(ChronoField.DAY_OF_MONTH));
    }

    private LocalTime time() {
      if (fields.containsKey(ChronoField.SECOND_OF_DAY)) {
        return LocalTime.ofSecondOfDay(get(ChronoField.SECOND_OF_DAY));
      }
      int clockHour = fields.getOrDefault(ChronoField.CLOCK_HOUR_OF_AMPM, 12);
      require(clockHour >= 1 && clockHour <= 12);
      int hour = get(ChronoField.HOUR_OF_DAY) + clockHour % 12 + 12 * get(ChronoField.AMPM_OF_DAY);
      return LocalTime.of(hour, get(ChronoField.MINUTE_OF_HOUR), get(ChronoField.SECOND_OF_MINUTE));
    }
  }
}
