package io.skep.server.thrift;

import static io.skep.core.settings.Setting.Scope.SERVER;
import static io.skep.core.settings.Setting.Scope.SESSION;

import io.skep.core.settings.Setting;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How the HiveServer2 protocol is served. */
public final class ThriftSettings {
  public static final Setting<String> TRANSPORT_MODE =
      Setting.choice(
          "hive.server2.transport.mode",
          "binary",
          List.of("binary", "http", "all"),
          SERVER,
          "Which ports SQL clients get: binary, http, or all.");
  public static final Setting<String> HOST =
      Setting.text(
          "hive.server2.thrift.bind.host",
          "127.0.0.1",
          SERVER,
          "The address of the SQL ports. Any but loopback needs authentication.");
  public static final Setting<Integer> PORT =
      Setting.integer(
          "hive.server2.thrift.port", 10000, SERVER, "The binary port; 0 takes any free one.");
  public static final Setting<Integer> HTTP_PORT =
      Setting.integer(
          "hive.server2.thrift.http.port",
          10001,
          SERVER,
          "The HTTP transport's port; 0 takes any free one.");
  public static final Setting<String> HTTP_PATH =
      Setting.text(
          "hive.server2.thrift.http.path", "cliservice", SERVER, "The HTTP transport's path.");
  public static final Setting<Long> MAX_MESSAGE =
      Setting.size(
          "hive.server2.thrift.max.message.size",
          "32mb",
          SERVER,
          "A larger request closes its connection.");
  public static final Setting<Duration> LONG_POLL =
      Setting.duration(
          "hive.server2.long.polling.timeout",
          "250ms",
          TimeUnit.MILLISECONDS,
          SESSION,
          "How long a poll waits for its statement. Apache's driver can neither cancel nor read the log meanwhile.");
  public static final Setting<Integer> DEFAULT_FETCH_SIZE =
      Setting.integer(
          "hive.server2.thrift.resultset.default.fetch.size",
          10_000,
          SESSION,
          "How many rows JDBC clients ask for at a time.");
  public static final Setting<Integer> MAX_FETCH_SIZE =
      Setting.integer(
          "hive.server2.thrift.resultset.max.fetch.size",
          1_000_000,
          SESSION,
          "The most rows in one reply, which also ends at about 4 MB.");

  private ThriftSettings() {}
}
