package io.skep.engine.spark;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeoutException;
import java.util.function.ToLongFunction;
import org.apache.spark.SparkContext;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Tells how evenly the tasks of each of one query's stages were loaded, so that skew shows. */
final class StageLog extends SparkListener implements AutoCloseable {
  private static final String GROUP_PROPERTY = "spark.jobGroup.id";
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private record Task(long rows, long millis) {}

  private final SparkContext spark;
  private final String group;
  private final SortedMap<Integer, List<Task>> stages = new TreeMap<>();

  private StageLog(SparkContext spark) {
    this.spark = spark;
    this.group = spark.getLocalProperty(GROUP_PROPERTY);
  }

  /** Follows the jobs of this thread's group. */
  static StageLog start(SparkContext spark) {
    StageLog log = new StageLog(spark);
    spark.addSparkListener(log);
    return log;
  }

  @Override
  public synchronized void onStageSubmitted(SparkListenerStageSubmitted event) {
    Properties properties = event.properties();
    if (properties != null && group.equals(properties.getProperty(GROUP_PROPERTY))) {
      stages.putIfAbsent(event.stageInfo().stageId(), new ArrayList<>());
    }
  }

  @Override
  public synchronized void onTaskEnd(SparkListenerTaskEnd event) {
    List<Task> tasks = stages.get(event.stageId());
    if (tasks != null && event.taskInfo().successful()) {
      TaskMetrics metrics = event.taskMetrics();
      long rows = metrics.inputMetrics().recordsRead() + metrics.shuffleReadMetrics().recordsRead();
      tasks.add(new Task(rows, event.taskInfo().duration()));
    }
  }

  /** A line for each stage of several tasks that has run since the last call. */
  List<String> take() {
    try {
      spark.listenerBus().waitUntilEmpty(PATIENCE.toMillis());
    } catch (TimeoutException _) {
      // Spark is too busy to report, and no query should wait for its log.
      return List.of();
    }
    synchronized (this) {
      stages.values().removeIf(tasks -> tasks.size() < 2);
      List<String> lines = new ArrayList<>();
      stages.forEach((id, tasks) -> lines.add(describe(id, tasks)));
      stages.clear();
      return lines;
    }
  }

  @Override
  public void close() {
    spark.removeSparkListener(this);
  }

  private static String describe(int stage, List<Task> tasks) {
    return "Spark stage %d: %d tasks; rows %s; milliseconds %s"
        .formatted(stage, tasks.size(), spread(tasks, Task::rows), spread(tasks, Task::millis));
  }

  private static String spread(List<Task> tasks, ToLongFunction<Task> figure) {
    long[] sorted = tasks.stream().mapToLong(figure).sorted().toArray();
    return "median %d, most %d".formatted(sorted[sorted.length / 2], sorted[sorted.length - 1]);
  }
}
