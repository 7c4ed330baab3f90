package io.skep.engine.cluster;

import io.skep.core.settings.Settings;
import io.skep.hiveql.plan.Plan;
import java.util.function.LongSupplier;

/** Which engine runs a plan, and why, in words for EXPLAIN and the log. */
public record EngineChoice(boolean spark, String reason) {

  /** Chooses. The size of the input is asked for only if it matters. */
  public static EngineChoice of(Plan plan, Settings settings, LongSupplier inputBytes) {
    String named = settings.get(ClusterSettings.ENGINE);
    if (!named.equals("auto")) {
      return new EngineChoice(named.equals("spark"), ClusterSettings.ENGINE.key() + "=" + named);
    }
    long bytes = inputBytes.getAsLong();
    long threshold = settings.get(ClusterSettings.AUTO_INPUT_SIZE);
    String size =
        "its input of %d bytes is %s %s"
            .formatted(
                bytes,
                bytes < threshold ? "below" : "at least",
                ClusterSettings.AUTO_INPUT_SIZE.key());
    if (bytes < threshold) {
      return new EngineChoice(false, size);
    }
    return SparkLimits.obstacle(plan, settings)
        .map(obstacle -> new EngineChoice(false, "Spark does not run " + obstacle))
        .orElseGet(() -> new EngineChoice(true, size));
  }

  @Override
  public String toString() {
    return (spark ? "spark" : "local") + ", because " + reason;
  }
}
