package io.skep.engine.duckdb;

import io.skep.core.vector.Batch;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.engine.run.Destination;
import io.skep.hiveql.plan.ScalarFunction;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives each row to the stream that its last column numbers. */
final class StreamRouter implements ScalarFunction.Kernel {
  private final Destination sink;
  private @Nullable Batch selected;

  StreamRouter(Destination sink) {
    this.sink = sink;
  }

  @Override
  public void evaluate(Batch rows, Vector unused) {
    List<Vector> columns = rows.columns().subList(0, rows.columns().size() - 1);
    long[] streams = ((LongVector) rows.columns().getLast()).values();
    BitSet present = new BitSet();
    for (int row = 0; row < rows.size(); row++) {
      present.set((int) streams[row]);
    }
    Batch all = new Batch(columns, rows.size());
    boolean single = present.cardinality() == 1;
    present.stream()
        .forEach(stream -> sink.accept(single ? all : select(all, streams, stream), stream));
  }

  private Batch select(Batch rows, long[] streams, int stream) {
    if (selected == null) {
      selected = Batch.create(rows.columns().stream().map(Vector::type).toList());
    }
    int[] wanted = IntStream.range(0, rows.size()).filter(row -> streams[row] == stream).toArray();
    selected.reset();
    selected.setSize(wanted.length);
    for (int column = 0; column < rows.columns().size(); column++) {
      Vector source = rows.column(column);
      Vector target = selected.column(column);
      for (int row = 0; row < wanted.length; row++) {
        target.copy(row, source, wanted[row]);
      }
    }
    return selected;
  }
}
