package io.skep.core.settings;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads settings' values as Hive spells them. */
final class SettingValues {
  private static final Pattern AMOUNT = Pattern.compile("(-?\\d{1,18})\\s*([a-z]*)");

  private SettingValues() {}

  static boolean flag(String text) {
    return choice(text, List.of("true", "false")).equals("true");
  }

  static String choice(String text, List<String> choices) {
    String word = normalize(text);
    if (!choices.contains(word)) {
      throw new IllegalArgumentException("expected one of " + String.join(", ", choices));
    }
    return word;
  }

  static List<String> list(String text) {
    return Arrays.stream(text.split(","))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  static int integer(String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("expected a whole number", e);
    }
  }

  static long size(String text) {
    Matcher amount = amount(text);
    int shift =
        switch (amount.group(2)) {
          case "", "b", "bytes" -> 0;
          case "k", "kb" -> 10;
          case "m", "mb" -> 20;
          case "g", "gb" -> 30;
          case "t", "tb" -> 40;
          default -> throw new IllegalArgumentException("the unit must be b, kb, mb, gb or tb");
        };
    long count = Long.parseLong(amount.group(1));
    if (Math.abs(count) > Long.MAX_VALUE >> shift) {
      throw new IllegalArgumentException("the size is too large");
    }
    return count << shift;
  }

  static Duration duration(String text, TimeUnit bareUnit) {
    Matcher amount = amount(text);
    TimeUnit unit =
        switch (amount.group(2)) {
          case "", "l" -> bareUnit;
          case "ms", "msec" -> TimeUnit.MILLISECONDS;
          case "s", "sec", "second", "seconds" -> TimeUnit.SECONDS;
          case "m", "min", "minute", "minutes" -> TimeUnit.MINUTES;
          case "h", "hour", "hours" -> TimeUnit.HOURS;
          case "d", "day", "days" -> TimeUnit.DAYS;
          default -> throw new IllegalArgumentException("the unit must be ms, s, m, h or d");
        };
    return Duration.ofMillis(unit.toMillis(Long.parseLong(amount.group(1))));
  }

  private static Matcher amount(String text) {
    Matcher amount = AMOUNT.matcher(normalize(text));
    if (!amount.matches()) {
      throw new IllegalArgumentException("expected a whole number and an optional unit");
    }
    return amount;
  }

  private static String normalize(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }
}
