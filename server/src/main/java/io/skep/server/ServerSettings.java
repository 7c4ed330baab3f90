package io.skep.server;

import io.skep.core.settings.Setting;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The server's own life. */
public final class ServerSettings {
  public static final Setting<Duration> DRAIN_TIMEOUT =
      Setting.duration(
          "hive.server2.graceful.stop.timeout",
          "25s",
          TimeUnit.SECONDS,
          Setting.Scope.SERVER,
          "How long running statements get to finish after SIGTERM.");

  private ServerSettings() {}
}
