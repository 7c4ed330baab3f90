package io.skep.server.function;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import java.util.List;

/** The settings of users' code. */
public final class ResourceSettings {
  public static final Setting<List<String>> AUXILIARY_JARS =
      Setting.list(
          "hive.aux.jars.path",
          Scope.SERVER,
          "Jars, or directories of jars, on the server's disk that every session has.");

  private ResourceSettings() {}
}
