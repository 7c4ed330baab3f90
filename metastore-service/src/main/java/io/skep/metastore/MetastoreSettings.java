package io.skep.metastore;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Where the metastore is, and how it is served. */
public final class MetastoreSettings {
  public static final Setting<String> URIS =
      Setting.text(
          "hive.metastore.uris",
          "",
          Scope.SERVER,
          "Remote metastores, Skep's or Apache Hive's, such as thrift://a:9083,thrift://b:9083.");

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
      Setting.integer("hive.metastore.port", 9083, Scope.SERVER, "The metastore's Thrift port.");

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

  private MetastoreSettings() {}
}
