package io.skep.engine.duckdb;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import java.lang.management.ManagementFactory;

/** What the local engine may use of the machine. */
public final class DuckDbSettings {
  public static final Setting<Long> MEMORY =
      Setting.size(
          "skep.engine.memory",
          "0",
          Setting.Scope.SERVER,
          "The memory that all queries share for joins, sorts and groups, outside the Java heap."
              + " Beyond it they spill to the state directory. 0 is half of the machine's.");

  public static final Setting<Integer> THREADS =
      Setting.integer(
          "skep.engine.threads",
          0,
          Setting.Scope.SERVER,
          "How many threads work on a query. 0 is one for each processor.");

  private DuckDbSettings() {}

  static long memory(Settings settings) {
    long chosen = settings.get(MEMORY);
    return chosen > 0
        ? chosen
        : ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getTotalMemorySize()
            / 2;
  }

  static int threads(Settings settings) {
    int chosen = settings.get(THREADS);
    return chosen > 0 ? chosen : Runtime.getRuntime().availableProcessors();
  }
}
