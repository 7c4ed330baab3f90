package io.skep.server.ddl;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;

/** The settings of CREATE and ALTER. */
public final class DdlSettings {
  public static final Setting<Boolean> REFUSE_INCOMPATIBLE_TYPES =
      Setting.flag(
          "hive.metastore.disallow.incompatible.col.type.changes",
          true,
          Scope.SESSION,
          "Refuse to change a column to a type that its stored values might not convert to.");

  private DdlSettings() {}
}
