package io.skep.server.session;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Database;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Setting;
import io.skep.core.type.Primitive;
import io.skep.hiveql.syntax.SessionStatement;
import io.skep.server.Services;
import io.skep.server.catalog.SessionCatalog;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.settings.SettingsCatalog;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** USE, SET, RESET and SHOW CONF. */
public final class SessionCommands {
  private static final String SET_COLUMN = "set";

  private SessionCommands() {}

  public static Command compile(SessionStatement statement, Session session, Services services) {
    Variables variables = new Variables(session);
    return switch (statement) {
      case SessionStatement.Use use -> {
        Database database = SessionCatalog.of(session, services).database(use.database().name());
        yield Commands.action(_ -> session.setDatabase(database.name()));
      }
      case SessionStatement.ListSettings list ->
          Commands.lines(SET_COLUMN, task -> variables.list(list.all(), task.settings()));
      case SessionStatement.GetSetting get ->
          Commands.lines(
              SET_COLUMN, task -> List.of(variables.describe(get.key(), task.settings())));
      case SessionStatement.SetSetting set -> run(variables.assignment(set.key(), set.value()));
      case SessionStatement.SetTimeZone set ->
          run(variables.assignment(CoreSettings.TIME_ZONE.key(), set.zone()));
      case SessionStatement.Reset reset -> reset(reset, session, variables);
      case SessionStatement.DescribeSetting describe -> describe(describe.key());
    };
  }

  private static Command reset(SessionStatement.Reset reset, Session session, Variables variables) {
    if (reset.keys().isEmpty()) {
      return run(session::resetAll);
    }
    List<Runnable> steps = new ArrayList<>();
    for (String name : reset.keys()) {
      String key = Variables.settingKey(name);
      Optional<String> value =
          reset.toDefaults() ? SettingsCatalog.defaultOf(key) : Optional.empty();
      steps.add(
          value.isPresent() ? variables.assignment(key, value.get()) : () -> session.reset(key));
    }
    return run(() -> steps.forEach(Runnable::run));
  }

  private static Command describe(String key) {
    String value =
        SettingsCatalog.defaultOf(key)
            .orElseThrow(
                () ->
                    new SkepException(
                        ErrorCode.INVALID_SETTING,
                        "Invalid configuration name "
                            + key
                            + Suggestions.didYouMean(key, SettingsCatalog.defaults().keySet())));
    Setting<?> setting = SettingsCatalog.declared().get(key);
    String undeclared =
        SettingsCatalog.fixed().containsKey(key)
            ? "Takes no other value."
            : "Accepted, with no effect.";
    String description = setting == null ? undeclared : setting.description();
    return Commands.rows(
        Stream.of("default", "type", "desc")
            .map(name -> new Column(name, Primitive.STRING))
            .toList(),
        _ -> List.of(List.of(value, typeName(value), description)));
  }

  private static String typeName(String value) {
    if (value.matches("true|false")) {
      return "BOOLEAN";
    }
    if (value.matches("-?\\d+")) {
      return new BigInteger(value).bitLength() < Integer.SIZE ? "INT" : "LONG";
    }
    return "STRING";
  }

  private static Command run(Runnable change) {
    return Commands.action(_ -> change.run());
  }
}
