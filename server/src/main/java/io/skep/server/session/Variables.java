package io.skep.server.session;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.server.settings.Secrets;
import io.skep.server.settings.SessionSettings;
import io.skep.server.settings.SettingsCatalog;
import io.skep.server.settings.Substitution;
import io.skep.transport.security.SecuritySettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A session's values in Hive's namespaces: hivevar, hiveconf, system and env. */
public final class Variables {
  private static final String HIVEVAR = "hivevar:";
  private static final String HIVECONF = "hiveconf:";
  private static final String METACONF = "metaconf:";
  private static final String SYSTEM = "system:";
  private static final String ENV = "env:";

  private static final int MAX_VALUES = 5000;
  private static final int MAX_TOTAL_LENGTH = 4_000_000;

  private final Session session;
  private final Settings server;

  public Variables(Session session) {
    this.session = session;
    this.server = session.serverSettings();
  }

  /** The statement as it is to be parsed. */
  public String substitute(String statement, Settings settings) {
    Substitution substitution = new Substitution(name -> reference(name, settings), settings);
    String result =
        settings.get(SessionSettings.SUBSTITUTE) ? substitution.apply(statement) : statement;
    substitution.checkLength(result.length());
    return result;
  }

  /** Checks an assignment, and returns what makes it. */
  public Runnable assignment(String name, String value) {
    if (name.startsWith(ENV)) {
      throw new SkepException(ErrorCode.INVALID_SETTING, "env:* variables cannot be set");
    }
    checkRoom(name, value);
    if (name.startsWith(HIVEVAR) || name.startsWith(SYSTEM)) {
      return () -> session.setVariable(name, value);
    }
    String key = settingKey(name);
    SettingsCatalog.checkSession(key, value, server);
    return () -> session.set(key, value);
  }

  /** What {@code SET name} prints. */
  String describe(String name, Settings settings) {
    String key = settingKey(name);
    if (SettingsCatalog.valueOf(key, settings)
        .filter(value -> Secrets.isSecret(key, value, server))
        .isPresent()) {
      return name + " is a hidden config";
    }
    return reference(name, settings)
        .or(() -> SettingsCatalog.valueOf(key, settings))
        .map(value -> name + "=" + value)
        .orElse(name + " is undefined");
  }

  /** What SET prints: the values that are not defaults, or with {@code all} those too. */
  List<String> list(boolean all, Settings settings) {
    SortedMap<String, String> values = all ? SettingsCatalog.defaults() : new TreeMap<>();
    values.putAll(settings.values());
    values.entrySet().removeIf(entry -> Secrets.isSecret(entry.getKey(), entry.getValue(), server));
    SortedMap<String, String> variables =
        new TreeMap<>(SecuritySettings.authenticates(server) ? Map.of() : processValues());
    variables.entrySet().removeIf(entry -> isProcessSecret(entry.getKey(), entry.getValue()));
    variables.putAll(session.variables());
    return Stream.concat(values.entrySet().stream(), variables.entrySet().stream())
        .map(entry -> entry.getKey() + "=" + entry.getValue())
        .toList();
  }

  static String settingKey(String name) {
    return name.startsWith(HIVECONF) || name.startsWith(METACONF)
        ? name.substring(name.indexOf(':') + 1)
        : name;
  }

  private void checkRoom(String name, String value) {
    Map<String, String> values = new HashMap<>(session.settings().values());
    values.putAll(session.variables());
    values.put(settingKey(name), value);
    long length =
        values.entrySet().stream()
            .mapToLong(entry -> entry.getKey().length() + entry.getValue().length())
            .sum();
    if (values.size() > MAX_VALUES || length > MAX_TOTAL_LENGTH) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          "A session may hold %d settings and variables, of %d characters in all"
              .formatted(MAX_VALUES, MAX_TOTAL_LENGTH));
    }
  }

  /** A value that is withheld is an error, as the name left in its place would pass for data. */
  private Optional<String> reference(String name, Settings settings) {
    if (name.startsWith(HIVECONF)) {
      String key = settingKey(name);
      Optional<String> value = SettingsCatalog.valueOf(key, settings);
      boolean sessionsOwn = !value.equals(SettingsCatalog.valueOf(key, server));
      if (!sessionsOwn && value.isPresent() && Secrets.isSecret(key, value.get(), server)) {
        throw withheld(name, "it is a secret of the server's");
      }
      return value;
    }
    if (name.startsWith(SYSTEM) || name.startsWith(ENV)) {
      return Optional.ofNullable(session.variables().get(name)).or(() -> processValue(name));
    }
    return Optional.ofNullable(
        session.variables().get(name.startsWith(HIVEVAR) ? name : HIVEVAR + name));
  }

  private Optional<String> processValue(String name) {
    if (SecuritySettings.authenticates(server)) {
      throw withheld(name, "with authentication on, the server's environment is not its users'");
    }
    Optional<String> value = Optional.ofNullable(processValues().get(name));
    if (value.isPresent() && isProcessSecret(name, value.get())) {
      throw withheld(name, "it is a secret of the server's");
    }
    return value;
  }

  /** The command line may set any key, and so one that hive.conf.hidden.list names. */
  private boolean isProcessSecret(String name, String value) {
    return name.equals(SYSTEM + "sun.java.command") || Secrets.isSecret(name, value, server);
  }

  private static Map<String, String> processValues() {
    Map<String, String> values = new HashMap<>();
    System.getenv().forEach((name, value) -> values.put(ENV + name, value));
    System.getProperties().forEach((name, value) -> values.put(SYSTEM + name, value.toString()));
    return values;
  }

  private static SkepException withheld(String name, String why) {
    return new SkepException(
        ErrorCode.INVALID_SETTING,
        "Cannot read %s: %s. Pass the value with --hivevar instead".formatted(name, why));
  }
}
