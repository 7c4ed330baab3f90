package io.skep.engine.spark.task;

import io.skep.core.code.UserCode;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.task.Gate;
import io.skep.core.task.Monitor;
import io.skep.core.task.TaskContext;
import io.skep.engine.spark.ship.Parcel;
import io.skep.warehouse.fs.FileService;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.spark.util.CollectionAccumulator;

/** What a query's tasks need to use Skep's readers and writers on an executor. */
public record TaskSupport(
    String queryId, Settings settings, Parcel<UserCode> code, CollectionAccumulator<String> log)
    implements Serializable {

  /** One service for each set of file settings, since it holds the connections to HDFS and S3. */
  private static final Map<Settings, FileService> SERVICES = new ConcurrentHashMap<>();

  private static final Pattern FILE_SETTING = Pattern.compile("(fs|dfs|hadoop|io|ipc|skep)\\..*");

  public TaskContext task() {
    return new TaskContext(
        queryId,
        settings,
        new Cancellation(),
        this::addLine,
        new Monitor(),
        Gate.OPEN,
        code.open());
  }

  public FileService files() {
    Map<String, String> relevant = new HashMap<>(settings.values());
    relevant.keySet().removeIf(FILE_SETTING.asMatchPredicate().negate());
    return SERVICES.computeIfAbsent(new Settings(relevant), FileService::create);
  }

  /** On the driver, the lines that tasks have logged since the last call. */
  public List<String> takeLog() {
    List<String> lines = log.value().stream().distinct().toList();
    log.reset();
    return lines;
  }

  private void addLine(String line) {
    log.add(line);
  }
}
