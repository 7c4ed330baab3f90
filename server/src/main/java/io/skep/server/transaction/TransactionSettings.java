package io.skep.server.transaction;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The settings of transactions and compaction. */
public final class TransactionSettings {
  public static final Setting<Duration> TIMEOUT =
      Setting.duration(
          "hive.txn.timeout",
          "60s",
          TimeUnit.SECONDS,
          Scope.SERVER,
          "How long after its server has died a transaction is aborted.");

  public static final Setting<Integer> RETRIES =
      Setting.integer(
          "hive.txn.retry.max.count",
          100,
          Scope.SESSION,
          "How often an auto-commit statement is run again after losing to another writer.");

  public static final Setting<Boolean> AUTOMATIC_COMPACTION =
      Setting.flag(
          "hive.compactor.initiator.on",
          true,
          Scope.SERVER,
          "Compact transactional tables without being asked.");

  public static final Setting<Duration> CHECK_INTERVAL =
      Setting.duration(
          "hive.compactor.check.interval",
          "10s",
          TimeUnit.SECONDS,
          Scope.SERVER,
          "How often the partitions that this server has written are checked for compaction and cleaning.");

  public static final Setting<Duration> SWEEP_INTERVAL =
      Setting.duration(
          "skep.compactor.sweep.interval",
          "1h",
          TimeUnit.SECONDS,
          Scope.SERVER,
          "How often every transactional table is checked, whoever has written it.");

  public static final Setting<Integer> DELTA_COUNT =
      Setting.integer(
          "hive.compactor.delta.num.threshold",
          10,
          Scope.SERVER,
          "More deltas than this in a partition start a compaction.");

  public static final Setting<Double> DELTA_SHARE =
      new Setting<>(
          "hive.compactor.delta.pct.threshold",
          "0.1",
          Scope.SERVER,
          "Deltas larger than this share of their base start a major compaction.",
          Double::valueOf);

  public static final Setting<Duration> CLEANER_DELAY =
      Setting.duration(
          "hive.compactor.cleaner.retention.time.seconds",
          "60s",
          TimeUnit.SECONDS,
          Scope.SERVER,
          "How long replaced files are kept for transactions that have not yet read their table.");

  private TransactionSettings() {}
}
