package io.skep.hiveql.function;

import io.skep.core.settings.Setting;
import java.util.List;

/** The settings that change what functions and casts give. */
public final class FunctionSettings {
  public static final Setting<Boolean> STRICT_TIMESTAMP_CONVERSION =
      Setting.flag(
          "hive.strict.timestamp.conversion",
          true,
          Setting.Scope.SESSION,
          "Refuse casts between numbers and dates or timestamps.");

  public static final Setting<Boolean> INTEGER_TIMESTAMP_IN_SECONDS =
      Setting.flag(
          "hive.int.timestamp.conversion.in.seconds",
          false,
          Setting.Scope.SESSION,
          "Read an integer that is cast to a timestamp as seconds, not milliseconds.");

  public static final Setting<String> DATETIME_FORMATTER =
      Setting.choice(
          "hive.datetime.formatter",
          "DATETIME",
          List.of("datetime", "simple"),
          Setting.Scope.SESSION,
          "Whether time patterns are DateTimeFormatter's (DATETIME) or SimpleDateFormat's (SIMPLE).");

  public static final Setting<String> DATETIME_RESOLVER_STYLE =
      Setting.choice(
          "hive.datetime.formatter.resolver.style",
          "SMART",
          List.of("smart", "strict", "lenient"),
          Setting.Scope.SESSION,
          "How a DATETIME pattern reads fields that are out of range, such as 30 February.");

  private FunctionSettings() {}
}
