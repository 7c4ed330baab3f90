package io.skep.warehouse;

import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import io.skep.core.settings.Settings;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The settings of the warehouse. */
public final class WarehouseSettings {
  public static final Setting<String> DIRECTORY =
      Setting.text(
          "hive.metastore.warehouse.dir",
          "",
          Scope.SERVER,
          "Where databases and managed tables are made. Unset, it is warehouse in the state"
              + " directory.");

  public static final Setting<Duration> TRASH_RETENTION =
      Setting.duration(
          "skep.trash.retention",
          "24h",
          TimeUnit.MINUTES,
          Scope.SERVER,
          "How long replaced and dropped data stays in the trash. 0 deletes it at once.");

  public static final Setting<Integer> MOVE_THREADS =
      Setting.integer(
          "skep.commit.threads",
          16,
          Scope.SERVER,
          "How many files one write moves into place at once on HDFS or S3.");

  private WarehouseSettings() {}

  /** The warehouse directory, which is also the default database's location. */
  public static Location directory(Settings settings, FileService files) {
    String named = settings.get(DIRECTORY);
    return named.isEmpty()
        ? Location.of(settings.get(CoreSettings.STATE_DIRECTORY).resolve("warehouse"))
        : files.resolve(named);
  }
}
