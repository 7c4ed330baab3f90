package io.skep.engine;

import io.skep.hiveql.plan.Scan;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;

/**
 * What running one fragment took.
 *
 * @param rows how many rows reached the sink
 */
public record FragmentProfile(
    int fragmentId, long rows, Duration elapsed, List<ScanProfile> scans) {
  /**
   * What one scan had to read once its partitions were pruned.
   *
   * @param partitions 0 for a table that has no partition columns
   * @param rows how many rows its readers gave; empty where the engine's own reader filters them
   */
  public record ScanProfile(Scan scan, int partitions, int files, long bytes, OptionalLong rows) {}
}
