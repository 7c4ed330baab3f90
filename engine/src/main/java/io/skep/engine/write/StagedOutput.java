package io.skep.engine.write;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.Parallel;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.warehouse.fs.FileService;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;

/**
 * Sorts a fragment's rows into one file for each partition and bucket, or several where there are
 * many rows. Memory is bounded however many partitions there are: the first few get open files, and
 * the rows of the rest wait in a spool until the input has ended.
 */
public final class StagedOutput implements FileOutput, AutoCloseable {
  private final Table table;
  private final TaskContext task;
  private final Destination.Shared shared;
  private final int maxPartitions;
  private final Map<List<String>, Map<Integer, Destination>> destinations = new LinkedHashMap<>();
  private final List<RowRouter> streams = new ArrayList<>();

  public StagedOutput(Table table, FileFactory factory, FileService files, TaskContext task) {
    Settings settings = task.settings();
    this.table = table;
    this.task = task;
    this.shared =
        new Destination.Shared(
            factory,
            files,
            new Semaphore(WriteSettings.openFiles(settings)),
            settings.get(WriteSettings.FILE_SIZE));
    this.maxPartitions = settings.get(WriteSettings.MAX_DYNAMIC_PARTITIONS);
  }

  @Override
  public synchronized Writer open() {
    RowRouter stream = new RowRouter(table, this::destination, task.settings());
    streams.add(stream);
    return stream;
  }

  /** Makes sure that there will be a file, even if it has no rows. */
  public synchronized void requireFile() {
    if (destinations.isEmpty()) {
      destination(List.of(), Destination.NO_BUCKET)
          .accept(Batch.create(table.storage().columns().stream().map(Column::type).toList()));
    }
  }

  /** Completes every file, once all the streams have finished. */
  public synchronized List<StagedFile> finish() {
    if (!streams.stream().allMatch(RowRouter::isFinished)) {
      throw new IllegalStateException("A stream of rows was abandoned");
    }
    // Open files go first, so that their memory is free for the others.
    List<Destination> all = all();
    Parallel.forEach(all.stream().filter(Destination::isDirect).toList(), Destination::finish);
    Parallel.forEach(all.stream().filter(each -> !each.isDirect()).toList(), this::writeDeferred);
    return all.stream().flatMap(destination -> destination.finished().stream()).toList();
  }

  @Override
  public synchronized void close() {
    all().forEach(Destination::abandon);
    streams.forEach(RowRouter::discard);
  }

  private void writeDeferred(Destination destination) {
    task.cancellation().check();
    streams.forEach(stream -> stream.replay(destination));
    destination.finish();
  }

  private List<Destination> all() {
    return destinations.values().stream().flatMap(buckets -> buckets.values().stream()).toList();
  }

  private synchronized Destination destination(List<String> partition, int bucket) {
    if (table.isPartitioned()
        && destinations.size() >= maxPartitions
        && !destinations.containsKey(partition)) {
      throw new SkepException(
          ErrorCode.LIMIT_EXCEEDED,
          "The insert into %s would write more than %d partitions. Check which columns come last in the query, or raise %s"
              .formatted(table.name(), maxPartitions, WriteSettings.MAX_DYNAMIC_PARTITIONS.key()));
    }
    return destinations
        .computeIfAbsent(partition, _ -> new TreeMap<>())
        .computeIfAbsent(bucket, _ -> new Destination(partition, bucket, shared));
  }
}
