package io.skep.engine.write;

import io.skep.core.settings.Settings;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.core.vector.BatchSink;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import io.skep.engine.spool.Spool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rows of one stream that have no open file to go to. They are collected in a buffer, and from
 * there go to a spool in runs that each belong to one group.
 */
final class DeferredRows implements AutoCloseable {
  private static final long BUFFER_BYTES = 32 << 20;

  /** The spool's batches from {@code first} up to but not including {@code end}. */
  private record Run(int first, int end) {}

  private final Batch buffer;
  private final RowGrouper grouper;
  private final Spool spool;
  private final Map<Integer, List<Run>> runs = new HashMap<>();
  private int[] groups = new int[0];

  DeferredRows(List<Type> types, Settings settings) {
    buffer = Batch.create(types, 0);
    grouper = new RowGrouper(types);
    spool = new Spool(types, settings);
  }

  void add(int group, Batch source, int sourceRow) {
    int row = buffer.size();
    if (row == groups.length) {
      groups = Arrays.copyOf(groups, Math.max(Batch.CAPACITY, 2 * row));
      buffer.columns().forEach(column -> column.ensureCapacity(groups.length));
    }
    groups[row] = group;
    for (int column = 0; column < source.columns().size(); column++) {
      buffer.column(column).copy(row, source.column(column), sourceRow);
    }
    buffer.setSize(row + 1);
  }

  void flushIfFull() {
    if (weight(buffer.columns(), buffer.size()) >= BUFFER_BYTES) {
      flush();
    }
  }

  void flush() {
    grouper.group(buffer, groups, this::spill);
    buffer.reset();
  }

  /** Gives a group's rows in the order in which they came. Several threads may replay at once. */
  void replay(int group, BatchSink sink) {
    for (Run run : runs.getOrDefault(group, List.of())) {
      try (BatchReader reader = spool.reader(run.first(), run.end())) {
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
          sink.accept(batch);
        }
      }
    }
  }

  @Override
  public void close() {
    spool.close();
  }

  private void spill(Batch rows, int group) {
    int index = spool.batchCount();
    spool.accept(rows);
    List<Run> own = runs.computeIfAbsent(group, _ -> new ArrayList<>());
    boolean continues = !own.isEmpty() && own.getLast().end() == index;
    own.add(new Run(continues ? own.removeLast().first() : index, index + 1));
  }

  /** About how many bytes the first rows of these vectors take. */
  private static long weight(List<Vector> vectors, int rows) {
    long bytes = 0;
    for (Vector vector : vectors) {
      bytes += (long) rows * Long.BYTES;
      bytes +=
          switch (vector) {
            case BytesVector text -> text.usedBytes();
            case RepeatedVector repeated -> weight(repeated.children(), repeated.childCount());
            case StructVector struct -> weight(struct.fields(), rows);
            case UnionVector union -> weight(union.alternatives(), rows);
            case LongVector _, DoubleVector _ -> 0;
            case TimeVector _, WideDecimalVector _ -> (long) rows * Long.BYTES;
          };
    }
    return bytes;
  }
}
