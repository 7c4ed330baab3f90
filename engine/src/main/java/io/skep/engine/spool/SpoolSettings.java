package io.skep.engine.spool;

import io.skep.core.settings.Setting;

/** How spools use memory and disk. */
public final class SpoolSettings {
  public static final Setting<Long> MEMORY =
      Setting.size(
          "skep.spool.memory",
          "4mb",
          Setting.Scope.SERVER,
          "How much of one result, or of one intermediate result, stays in memory. The rest goes"
              + " to a file in the state directory.");

  private SpoolSettings() {}
}
