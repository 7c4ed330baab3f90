package io.skep.hiveql.function;

import io.skep.core.settings.Setting;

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

  private FunctionSettings() {}
}
