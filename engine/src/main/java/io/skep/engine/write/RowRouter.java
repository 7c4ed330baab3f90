package io.skep.engine.write;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One stream of a {@link StagedOutput}: finds each row's destination, and sends it there. */
final class RowRouter implements FileOutput.Writer {
  /** Finds the destination that all streams share. */
  @FunctionalInterface
  interface Destinations {
    Destination find(List<String> partition, int bucket);
  }

  private final int dataColumns;
  private final int partitionColumns;

  private final String defaultPartition;
  private final Destinations destinations;
  private final RowKeys keys = new RowKeys();
  private final Map<Destination, Integer> numbers = new HashMap<>();
  private final List<Destination> byNumber = new ArrayList<>();
  private final RowGrouper grouper;
  private final DeferredRows deferred;
  private int[] groupByKey = new int[1];
  private int knownKeys;
  private int[] rowGroups = new int[0];
  private volatile boolean finished;

  RowRouter(Table table, Destinations destinations, Settings settings) {
    List<Type> types = table.storage().columns().stream().map(Column::type).toList();
    this.dataColumns = types.size();
    this.partitionColumns = table.partitionColumns().size();

    this.defaultPartition = settings.get(CoreSettings.DEFAULT_PARTITION_NAME);
    this.destinations = destinations;
    this.grouper = new RowGrouper(types);
    this.deferred = new DeferredRows(types, settings);
  }

  @Override
  public void accept(Batch batch) {
    int size = batch.size();
    if (size == 0) {
      return;
    }
    if (rowGroups.length < size) {
      rowGroups = new int[size];
    }
    List<Vector> keyColumns = batch.columns().subList(dataColumns, batch.columns().size());
    Batch data = new Batch(batch.columns().subList(0, dataColumns), size);
    boolean uniform = true;
    for (int row = 0; row < (keyColumns.isEmpty() ? 1 : size); row++) {
      int key = keys.number(keyColumns, row);
      if (key == groupByKey.length) {
        groupByKey = Arrays.copyOf(groupByKey, 2 * key);
      }
      if (key == knownKeys) {
        groupByKey[knownKeys++] = group(keyColumns, row);
      }
      rowGroups[row] = groupByKey[key];
      uniform &= rowGroups[row] == rowGroups[0];
    }
    Destination first = byNumber.get(rowGroups[0]);
    if (uniform && first.isDirect()) {
      first.accept(data);
    } else {
      scatter(data);
    }
  }

  @Override
  public void finish() {
    deferred.flush();
    finished = true;
  }

  @Override
  public void close() {}

  boolean isFinished() {
    return finished;
  }

  /** Writes the rows that had to wait for this destination. */
  void replay(Destination destination) {
    Integer number = numbers.get(destination);
    if (number != null) {
      deferred.replay(number, destination);
    }
  }

  void discard() {
    deferred.close();
  }

  private void scatter(Batch data) {
    for (int row = 0; row < data.size(); row++) {
      if (!byNumber.get(rowGroups[row]).isDirect()) {
        deferred.add(rowGroups[row], data, row);
        rowGroups[row] = RowGrouper.SKIP;
      }
    }
    deferred.flushIfFull();
    grouper.group(data, rowGroups, (rows, number) -> byNumber.get(number).accept(rows));
  }

  /** Numbers a row's destination within this stream. NULL and the empty string share one. */
  private int group(List<Vector> keyColumns, int row) {
    List<String> partition =
        RowKeys.partition(keyColumns.subList(0, partitionColumns), row, defaultPartition);
    int bucket =
        keyColumns.size() > partitionColumns
            ? (int) ((LongVector) keyColumns.getLast()).values()[row]
            : Destination.NO_BUCKET;
    return numbers.computeIfAbsent(
        destinations.find(partition, bucket),
        destination -> {
          byNumber.add(destination);
          return byNumber.size() - 1;
        });
  }
}
