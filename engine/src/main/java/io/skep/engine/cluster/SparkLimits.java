package io.skep.engine.cluster;

import io.skep.core.code.UserCode;
import io.skep.core.settings.Settings;
import io.skep.hiveql.plan.Plan;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what a plan needs that exists only in the server, and so not on executors. */
final class SparkLimits {
  private static final String DO_AS = "hive.server2.enable.doAs";

  /** Walks a plan as serialization does, and notes what cannot leave the server. */
  private static final class Probe extends ObjectOutputStream {
    @Nullable String obstacle;

    Probe() throws IOException {
      super(OutputStream.nullOutputStream());
      enableReplaceObject(true);
    }

    @Override
    protected @Nullable Object replaceObject(Object part) {
      if (part instanceof UserCode) {
        obstacle = "users' Java functions";
      } else if (!(part instanceof Serializable)) {
        obstacle = "TRANSFORM scripts";
      } else {
        return part;
      }
      return null;
    }
  }

  private SparkLimits() {}

  /** What keeps the plan off Spark, as the object of "Spark does not run". */
  static Optional<String> obstacle(Plan plan, Settings settings) {
    if (settings.find(DO_AS).map(Boolean::parseBoolean).orElse(false)) {
      return Optional.of("queries as their users (" + DO_AS + ")");
    }
    try (Probe probe = new Probe()) {
      probe.writeObject(plan);
      return Optional.ofNullable(probe.obstacle);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
