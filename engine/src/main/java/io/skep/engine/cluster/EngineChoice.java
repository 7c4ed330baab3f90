package io.skep.engine.cluster;

import io.skep.core.settings.Settings;
import io.skep.engine.EngineErrors;
import java.util.function.LongSupplier;

/** Which engine runs a plan, and why, in words for EXPLAIN and the log. */
public record EngineChoice(boolean spark, String reason) {

  /** Executors have one identity, so they cannot act as each session's user. */
  private static final String DO_AS = "hive.server2.enable.doAs";

  /** Chooses. The size of the input is asked for only if it matters. */
  public static EngineChoice of(Settings settings, LongSupplier inputBytes) {
    String named = settings.get(ClusterSettings.ENGINE);
    if (settings.find(DO_AS).map(Boolean::parseBoolean).orElse(false)) {
      if (named.equals("spark")) {
        throw EngineErrors.notOnSpark("queries as their users (" + DO_AS + ")");
      }
      return new EngineChoice(false, DO_AS + "=true");
    }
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
    return new EngineChoice(bytes >= threshold, size);
  }

  @Override
  public String toString() {
    return (spark ? "spark" : "local") + ", because " + reason;
  }
}
