package io.skep.engine.spark;

import io.skep.core.settings.Settings;
import io.skep.engine.cluster.ClusterSettings;
import io.skep.engine.spark.catalog.QueryCatalog;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.sql.SparkSession;

/** Makes the Spark session of one query. */
final class SparkSessions {
  /** The keys that a session may SET. Others could change results, or load code. */
  private static final Pattern TUNING =
      Pattern.compile(
          "spark\\.sql\\.(shuffle\\.partitions|autoBroadcastJoinThreshold|broadcastTimeout"
              + "|files\\.maxPartitionBytes|adaptive\\.(?!.*Class).*)");

  /** What the generated SQL relies on. */
  private static final Map<String, String> FIXED =
      Map.of(
          "spark.sql.ansi.enabled",
          "true",
          "spark.sql.variable.substitute",
          "false",
          "spark.sql.decimalOperations.allowPrecisionLoss",
          "false",
          "spark.sql.orderByOrdinal",
          "false",
          "spark.sql.catalog." + QueryCatalog.NAME,
          QueryCatalog.class.getName());

  private SparkSessions() {}

  static SparkSession create(SparkSession application, Settings settings) {
    SparkSession session = application.newSession();
    session
        .conf()
        .set("spark.sql.autoBroadcastJoinThreshold", settings.get(ClusterSettings.BROADCAST_SIZE));
    settings.values().entrySet().stream()
        .filter(setting -> TUNING.matcher(setting.getKey()).matches())
        .forEach(setting -> session.conf().set(setting.getKey(), setting.getValue()));
    FIXED.forEach(session.conf()::set);
    SparkSession.setActiveSession(session);
    return session;
  }
}
