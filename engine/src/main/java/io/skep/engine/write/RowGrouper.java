package io.skep.engine.write;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Cuts rows into batches that each belong to one group, keeping their order within a group. */
final class RowGrouper {
  /** The group of a row that is to be left out. */
  static final int SKIP = -1;

  private final Batch gathered;
  private long[] order = new long[0];

  RowGrouper(List<Type> types) {
    gathered = Batch.create(types, 0);
  }

  /** Gives the sink each batch with its group. */
  void group(Batch rows, int[] groups, ObjIntConsumer<Batch> sink) {
    if (order.length < rows.size()) {
      order = new long[rows.size()];
    }
    int count = 0;
    for (int row = 0; row < rows.size(); row++) {
      if (groups[row] != SKIP) {
        order[count++] = (long) groups[row] << Integer.SIZE | row;
      }
    }
    Arrays.sort(order, 0, count);
    int start = 0;
    while (start < count) {
      int group = groups[(int) order[start]];
      int end = start + 1;
      while (end < count && end - start < Batch.CAPACITY && groups[(int) order[end]] == group) {
        end++;
      }
      gather(rows, start, end);
      sink.accept(gathered, group);
      start = end;
    }
  }

  private void gather(Batch rows, int start, int end) {
    gathered.reset();
    for (int column = 0; column < rows.columns().size(); column++) {
      Vector source = rows.column(column);
      Vector target = gathered.column(column);
      target.ensureCapacity(end - start);
      for (int i = start; i < end; i++) {
        target.copy(i - start, source, (int) order[i]);
      }
    }
    gathered.setSize(end - start);
  }
}
