package io.skep.metastore;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Where the metastore is, and how it is served. */
public final class MetastoreSettings {
  public static final Setting<List<URI>> URIS =
      new Setting<>(
          "hive.metastore.uris",
          "",
          Scope.SERVER,
          "Remote metastores, Skep's or Apache Hive's, such as thrift://a:9083,thrift://b:9083.",
          MetastoreSettings::uris);

  public static final Setting<String> CONNECTION_URL =
      Setting.text(
          "javax.jdo.option.ConnectionURL",
          "",
          Scope.SERVER,
          "The metastore's MySQL database. Unset, it is SQLite, in the state directory.");

  public static final Setting<String> CONNECTION_USER =
      Setting.text("javax.jdo.option.ConnectionUserName", "", Scope.SERVER, "The MySQL user.");

  public static final Setting<String> CONNECTION_PASSWORD =
      Setting.text(
          "javax.jdo.option.ConnectionPassword", "", Scope.SERVER, "The MySQL user's password.");

  public static final Setting<Integer> POOL_SIZE =
      Setting.integer(
          "datanucleus.connectionPool.maxPoolSize",
          16,
          Scope.SERVER,
          "The most connections that a process opens to the metastore's database.");

  public static final Setting<Integer> PORT =
      Setting.integer(
          "hive.metastore.port",
          9083,
          Scope.SERVER,
          "The metastore's Thrift port. With -1, a server keeps its metastore to itself.");

  public static final Setting<Duration> RETRY_TIMEOUT =
      Setting.duration(
          "skep.metastore.retry.timeout",
          "30s",
          TimeUnit.SECONDS,
          Scope.SERVER,
          "How long a call is tried again while MySQL, or every remote metastore, is down.");

  public static final Setting<Duration> LEASE_TIMEOUT =
      Setting.duration(
          "skep.metastore.lease.timeout",
          "10s",
          TimeUnit.SECONDS,
          Scope.SERVER,
          "How long the tables that a dead process was reading or writing stay held.");

  public static final Setting<Duration> HANG_TIMEOUT =
      Setting.duration(
          "skep.metastore.hang.timeout",
          "3s",
          TimeUnit.SECONDS,
          Scope.SERVER,
          "How long a remote metastore may take to show that it is alive before the next is tried.");

  public static final Setting<String> BIND_HOST =
      Setting.text(
          "hive.metastore.thrift.bind.host",
          "127.0.0.1",
          Scope.SERVER,
          "The address on which the metastore listens.");

  public static final Setting<Long> MAX_MESSAGE_SIZE =
      Setting.size(
          "hive.metastore.server.max.message.size",
          "100mb",
          Scope.SERVER,
          "The largest request that the metastore accepts.");

  public static final Setting<Integer> PARTITION_REQUEST_LIMIT =
      Setting.integer(
          "hive.metastore.limit.partition.request",
          200_000,
          Scope.SERVER,
          "The most whole partitions that one of Hive's calls may list; -1 for no limit.");

  public static final Setting<Duration> CLIENT_LOCK_TIMEOUT =
      Setting.duration(
          "metastore.txn.timeout",
          "300s",
          TimeUnit.SECONDS,
          Scope.SERVER,
          "How long another engine's lock or transaction lasts without a heartbeat.");

  public static final Setting<String> CLIENT_USER =
      Setting.text(
          "hive.metastore.client.plain.username",
          "",
          Scope.SERVER,
          "The user who logs in to a remote metastore with a password.");

  public static final Setting<String> CLIENT_PASSWORD =
      Setting.text("skep.metastore.client.password", "", Scope.SERVER, "That user's password.");

  public static final Setting<String> TRUSTSTORE =
      Setting.text(
          "hive.metastore.truststore.path",
          "",
          Scope.SERVER,
          "The certificates that a remote metastore is trusted by. Unset, they are the JDK's.");

  public static final Setting<String> TRUSTSTORE_PASSWORD =
      Setting.text(
          "hive.metastore.truststore.password", "", Scope.SERVER, "The truststore's password.");

  private MetastoreSettings() {}

  private static List<URI> uris(String text) {
    List<URI> uris =
        Arrays.stream(text.split(","))
            .map(String::strip)
            .filter(uri -> !uri.isEmpty())
            .map(URI::create)
            .toList();
    if (uris.stream()
        .anyMatch(
            uri ->
                !"thrift".equals(uri.getScheme()) || uri.getHost() == null || uri.getPort() < 0)) {
      throw new IllegalArgumentException(
          "expected thrift://HOST:PORT, or several with commas between");
    }
    return uris;
  }
}
