package io.skep.engine.write;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import io.skep.core.settings.Settings;

/** How rows are cut into files. */
public final class WriteSettings {
  public static final Setting<Long> FILE_SIZE =
      Setting.size(
          "skep.write.file.size",
          "256mb",
          Scope.SESSION,
          "The size at which a file is finished and the next begun. A bucket is never cut.");

  public static final Setting<Integer> OPEN_FILES =
      Setting.integer(
          "skep.write.open.files",
          0,
          Scope.SESSION,
          "How many files one write keeps open. The rows of further partitions and buckets wait on"
              + " disk. 0 chooses from the size of the heap.");

  public static final Setting<Integer> MAX_DYNAMIC_PARTITIONS =
      Setting.integer(
          "hive.exec.max.dynamic.partitions",
          100_000,
          Scope.SESSION,
          "The most partitions that one insert may write.");

  public static final Setting<Boolean> CARDINALITY_CHECK =
      Setting.flag(
          "hive.merge.cardinality.check",
          true,
          Scope.SESSION,
          "Fail a MERGE that would change one row twice.");

  /** An open ORC or Parquet file holds back up to a stripe or a row group. */
  private static final long HEAP_PER_OPEN_FILE = 256L << 20;

  private WriteSettings() {}

  static int openFiles(Settings settings) {
    int chosen = settings.get(OPEN_FILES);
    return chosen > 0
        ? chosen
        : Math.clamp(Runtime.getRuntime().maxMemory() / HEAP_PER_OPEN_FILE, 2, 64);
  }
}
