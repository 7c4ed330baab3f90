package io.skep.server.settings;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Judges a key and its value. A declared key must parse. One of Hive's that would change results or
 * rights, but is not implemented, must keep the value that describes what Skep does. Any other is a
 * tuning key or the user's own, and is accepted and echoed.
 */
public final class SettingsCatalog {
  /** Whatever is below these and is not declared would decide who may do what. */
  private static final List<String> RIGHTS_PREFIXES =
      List.of(
          "hive.server2.authentication.",
          "hive.server2.custom.authentication.",
          "hive.security.authorization.createtable.");

  /** Read once, when the server starts, by Hadoop's client or the metastore's database. */
  private static final List<String> SERVER_PREFIXES =
      List.of(
          "fs.s3",
          "fs.azure.",
          "fs.gs.",
          "hadoop.security.",
          "hadoop.proxyuser.",
          "hive.security.",
          "javax.jdo.");

  private static final SortedMap<String, Setting<?>> DECLARED = Declarations.find();
  private static final SortedMap<String, String> FIXED = load("fixed.properties");
  private static final SortedMap<String, String> TUNING = load("tuning.properties");

  private SettingsCatalog() {}

  /** Every setting that Skep reads, by key. */
  public static SortedMap<String, Setting<?>> declared() {
    return DECLARED;
  }

  /** Hive's keys that take only one value here. */
  public static SortedMap<String, String> fixed() {
    return FIXED;
  }

  /** What a key that no one has set shows as, for every key that has such a value. */
  public static SortedMap<String, String> defaults() {
    SortedMap<String, String> defaults = new TreeMap<>(TUNING);
    defaults.putAll(FIXED);
    DECLARED.forEach((key, setting) -> defaults.put(key, setting.defaultText()));
    return defaults;
  }

  public static Optional<String> defaultOf(String key) {
    return Optional.ofNullable(DECLARED.get(key))
        .map(Setting::defaultText)
        .or(() -> Optional.ofNullable(FIXED.getOrDefault(key, TUNING.get(key))));
  }

  /** The value in force, which may be a secret. */
  public static Optional<String> valueOf(String key, Settings settings) {
    return settings.find(key).or(() -> defaultOf(key));
  }

  /** Refuses a server's settings if one of them is wrong or could not be honoured. */
  public static void checkServer(Settings settings) {
    new TreeMap<>(settings.values()).forEach(SettingsCatalog::check);
  }

  /** Refuses a value that a session may not set. Repeating the server's own is no change. */
  public static void checkSession(String key, String value, Settings server) {
    Setting<?> setting = DECLARED.get(key);
    boolean serverOnly =
        setting == null
            ? SERVER_PREFIXES.stream().anyMatch(key::startsWith)
            : setting.scope() == Setting.Scope.SERVER;
    boolean locked = server.get(SessionSettings.RESTRICTED_KEYS).stream().anyMatch(key::startsWith);
    if (serverOnly || locked) {
      // Were a secret accepted when it is right, SET would be a way to guess it.
      boolean repeats =
          Secrets.visibleValue(key, server).filter(value::equalsIgnoreCase).isPresent();
      if (!repeats) {
        throw refusal(
            "Cannot modify %s at runtime: it is set when the server starts".formatted(key));
      }
    }
    check(key, value);
  }

  private static void check(String key, String value) {
    Setting<?> setting = DECLARED.get(key);
    String fixed = FIXED.get(key);
    if (setting != null) {
      setting.parse(value);
    } else if (key.startsWith("skep.")) {
      throw refusal("There is no setting " + key + Suggestions.didYouMean(key, DECLARED.keySet()));
    } else if (fixed != null) {
      if (!fixed.equalsIgnoreCase(value.strip())) {
        throw refusal(
            "%s would change results or rights and is not implemented; it can only be %s"
                .formatted(key, fixed.isEmpty() ? "empty" : fixed));
      }
    } else if (RIGHTS_PREFIXES.stream().anyMatch(key::startsWith) && !value.isBlank()) {
      throw refusal(key + " would change rights and is not implemented; remove it");
    }
  }

  private static SkepException refusal(String message) {
    return new SkepException(ErrorCode.INVALID_SETTING, message);
  }

  private static SortedMap<String, String> load(String resource) {
    Properties properties = new Properties();
    try (InputStream in = requireNonNull(SettingsCatalog.class.getResourceAsStream(resource))) {
      properties.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    SortedMap<String, String> values = new TreeMap<>();
    properties.forEach((key, value) -> values.put((String) key, (String) value));
    values.keySet().removeAll(DECLARED.keySet());
    return Collections.unmodifiableSortedMap(values);
  }
}
