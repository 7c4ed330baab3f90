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

  public static final Setting<Boolean> DO_AS =
      Setting.flag(
          "hive.server2.enable.doAs",
          false,
          Setting.Scope.SERVER,
          "Use HDFS as each session's user. The cluster's hadoop.proxyuser settings must allow it.");

  private ServerSettings() {}
}
