package io.skep.core.settings;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * The declaration of one setting. Each module declares those that it reads, as constants in a class
 * whose name ends in {@code Settings}.
 *
 * @param defaultText the default as a user would write it; empty means unset
 */
public record Setting<T>(
    String key, String defaultText, Scope scope, String description, Function<String, T> parser) {

  /** Who may change a setting. */
  public enum Scope {
    /** Fixed when the process starts. */
    SERVER,
    /** A session may SET it. */
    SESSION
  }

  public static Setting<String> text(
      String key, String defaultText, Scope scope, String description) {
    return new Setting<>(key, defaultText, scope, description, text -> text);
  }

  public static Setting<Boolean> flag(
      String key, boolean defaultValue, Scope scope, String description) {
    return new Setting<>(
        key, String.valueOf(defaultValue), scope, description, SettingValues::flag);
  }

  public static Setting<Integer> integer(
      String key, int defaultValue, Scope scope, String description) {
    return new Setting<>(
        key, String.valueOf(defaultValue), scope, description, SettingValues::integer);
  }

  /** A number of bytes, with an optional unit such as {@code 256mb}. */
  public static Setting<Long> size(
      String key, String defaultText, Scope scope, String description) {
    return new Setting<>(key, defaultText, scope, description, SettingValues::size);
  }

  /** A time such as {@code 30s}. A bare number counts in {@code bareUnit}, as it does in Hive. */
  public static Setting<Duration> duration(
      String key, String defaultText, TimeUnit bareUnit, Scope scope, String description) {
    return new Setting<>(
        key, defaultText, scope, description, text -> SettingValues.duration(text, bareUnit));
  }

  /** One of a few words, in any letter case; read in lower case. */
  public static Setting<String> choice(
      String key, String defaultText, List<String> choices, Scope scope, String description) {
    return new Setting<>(
        key, defaultText, scope, description, text -> SettingValues.choice(text, choices));
  }

  /** Items separated by commas; none by default. */
  public static Setting<List<String>> list(String key, Scope scope, String description) {
    return new Setting<>(key, "", scope, description, SettingValues::list);
  }

  /** The value that this text means. The parser rejects text with an IllegalArgumentException. */
  public T parse(String text) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          "Invalid value '" + text + "' for " + key + ": " + e.getMessage(),
          e);
    }
  }
}
