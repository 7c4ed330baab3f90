package io.skep.core.settings;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** An immutable set of the values that have been set: a server's, or a session's at one moment. */
public record Settings(Map<String, String> values) implements Serializable {
  public static final Settings DEFAULTS = new Settings(Map.of());

  public Settings {
    values = Map.copyOf(values);
  }

  public <T> T get(Setting<T> setting) {
    return setting.parse(values.getOrDefault(setting.key(), setting.defaultText()));
  }

  public Optional<String> find(String key) {
    return Optional.ofNullable(values.get(key));
  }

  public Settings with(String key, String value) {
    return with(Map.of(key, value));
  }

  public Settings with(Map<String, String> changes) {
    Map<String, String> merged = new HashMap<>(values);
    merged.putAll(changes);
    return new Settings(merged);
  }

  public Settings without(String key) {
    Map<String, String> rest = new HashMap<>(values);
    rest.remove(key);
    return new Settings(rest);
  }
}
