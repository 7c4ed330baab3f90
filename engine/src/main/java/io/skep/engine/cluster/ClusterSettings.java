package io.skep.engine.cluster;

import io.skep.core.settings.Setting;
import java.util.List;

/** When and where plans run on Spark. Spark's own {@code spark.*} settings pass through. */
public final class ClusterSettings {
  public static final Setting<String> ENGINE =
      Setting.choice(
          "hive.execution.engine",
          "local",
          List.of("local", "mr", "tez", "spark", "auto"),
          Setting.Scope.SESSION,
          "Where queries run: spark, or local for the server's own engine, which mr and tez also"
              + " mean. With auto, the size of the input decides.");

  public static final Setting<Long> AUTO_INPUT_SIZE =
      Setting.size(
          "skep.spark.auto.input.size",
          "100gb",
          Setting.Scope.SESSION,
          "With hive.execution.engine=auto, a query that reads this much runs on Spark.");

  public static final Setting<Long> BROADCAST_SIZE =
      Setting.size(
          "hive.mapjoin.smalltable.filesize",
          "25000000",
          Setting.Scope.SESSION,
          "On Spark, a side of a join up to this size is sent whole to every executor.");

  public static final Setting<String> SPARK_HOME =
      Setting.text(
          "skep.spark.home",
          "",
          Setting.Scope.SERVER,
          "The directory of an Apache Spark 4.2 or later. Unset, it is $SPARK_HOME.");

  private ClusterSettings() {}
}
