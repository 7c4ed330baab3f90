package io.skep.engine.duckdb.call;

import io.skep.core.task.Cancellation;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.core.vector.Vector;
import io.skep.engine.duckdb.capi.Api;
import io.skep.engine.duckdb.capi.Scratch;
import io.skep.engine.duckdb.chunk.DuckType;
import io.skep.engine.duckdb.chunk.VectorWriter;
import io.skep.engine.scan.RowSource;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Feeds a source to DuckDB as a table function. Each thread takes the next part that is free. */
final class SourceCall implements Slot.Target {
  private static final long BIND =
      Slot.upcall(
          1,
          SourceCall.class,
          Api.BIND_GET_EXTRA_INFO,
          Api.BIND_SET_ERROR,
          (call, info, _, _, _, _) -> call.bind(info));
  private static final long START_PASS =
      Slot.upcall(
          1,
          SourceCall.class,
          Api.INIT_GET_EXTRA_INFO,
          Api.INIT_SET_ERROR,
          (call, info, _, _, _, _) -> call.startPass(info));
  private static final long START_THREAD =
      Slot.upcall(
          1,
          SourceCall.class,
          Api.INIT_GET_EXTRA_INFO,
          Api.INIT_SET_ERROR,
          (call, info, _, _, _, _) -> call.startThread(info));
  private static final long READ =
      Slot.upcall(
          2,
          SourceCall.class,
          Api.FUNCTION_GET_EXTRA_INFO,
          Api.FUNCTION_SET_ERROR,
          (call, info, chunk, _, _, _) -> call.read(info, chunk));

  private record Shape() implements Slot.Shape {
    @Override
    public void register(long connection, long name, long slotId) {
      long function = Api.CREATE_TABLE_FUNCTION.call();
      try {
        Api.TABLE_FUNCTION_SET_NAME.call(function, name);
        Api.TABLE_FUNCTION_SET_EXTRA_INFO.call(function, slotId, 0);
        Api.TABLE_FUNCTION_SET_BIND.call(function, BIND);
        Api.TABLE_FUNCTION_SET_INIT.call(function, START_PASS);
        Api.TABLE_FUNCTION_SET_LOCAL_INIT.call(function, START_THREAD);
        Api.TABLE_FUNCTION_SET_FUNCTION.call(function, READ);
        Api.REGISTER_TABLE_FUNCTION.require(connection, function);
      } finally {
        Api.DESTROY_TABLE_FUNCTION.destroy(function);
      }
    }
  }

  private final RowSource source;
  private final List<Type> types;
  private final long estimatedRows;
  private final Cancellation cancellation;

  /** For each time that DuckDB reads the source, the next part that no thread has taken. */
  private final List<AtomicInteger> passes = new CopyOnWriteArrayList<>();

  private final List<Cursor> cursors = new CopyOnWriteArrayList<>();
  private final AtomicInteger partsDone = new AtomicInteger();

  SourceCall(RowSource source, Cancellation cancellation) {
    this.source = source;
    this.types = source.types();
    this.estimatedRows = source.estimatedRows();
    this.cancellation = cancellation;
  }

  long estimatedRows() {
    return estimatedRows;
  }

  double rowsDone() {
    return estimatedRows * Math.min(1, (double) partsDone.get() / Math.max(1, source.partCount()));
  }

  @Override
  public Slot.Shape shape() {
    return new Shape();
  }

  @Override
  public void close() {
    cursors.forEach(Cursor::closeReader);
  }

  private void bind(long info) {
    List<Type> columns = types.isEmpty() ? List.of(Primitive.VOID) : types;
    try (Scratch scratch = new Scratch()) {
      for (int i = 0; i < columns.size(); i++) {
        long name = scratch.string("f" + i);
        DuckType.of(columns.get(i))
            .withHandle(type -> Api.BIND_ADD_RESULT_COLUMN.call(info, name, type));
      }
    }
    Api.BIND_SET_CARDINALITY.call(info, estimatedRows, 0);
  }

  private synchronized void startPass(long info) {
    Api.INIT_SET_INIT_DATA.call(info, passes.size(), 0);
    passes.add(new AtomicInteger());
    Api.INIT_SET_MAX_THREADS.call(info, source.parallelism());
  }

  private synchronized void startThread(long info) {
    Api.INIT_SET_INIT_DATA.call(info, cursors.size(), 0);
    cursors.add(new Cursor());
  }

  private void read(long info, long chunk) {
    AtomicInteger pass = passes.get((int) Api.FUNCTION_GET_INIT_DATA.call(info));
    Cursor cursor = cursors.get((int) Api.FUNCTION_GET_LOCAL_INIT_DATA.call(info));
    Batch batch = cursor.next(pass);
    int rows = batch == null ? 0 : batch.size();
    for (int column = 0; batch != null && column < types.size(); column++) {
      long vector = Api.DATA_CHUNK_GET_VECTOR.call(chunk, column);
      cursor.writer.write(checked(batch, column), rows, vector, 0);
    }
    Api.DATA_CHUNK_SET_SIZE.call(chunk, rows);
  }

  /** A vector of another width would be written past the end of DuckDB's. */
  private Vector checked(Batch batch, int column) {
    Type given = batch.column(column).type();
    Type declared = types.get(column);
    if (!given.equals(declared) && !DuckType.of(given).equals(DuckType.of(declared))) {
      throw new IllegalStateException("A reader gave " + given + " for a column of " + declared);
    }
    return batch.column(column);
  }

  /** One thread's place in the source. */
  private final class Cursor {
    private final VectorWriter writer = new VectorWriter();
    private @Nullable BatchReader reader;
    private @Nullable Batch current;
    private int position;

    /** The next rows, at least one and no more than a chunk holds; null at the end. */
    @Nullable Batch next(AtomicInteger pass) {
      while (current == null || position == current.size()) {
        cancellation.check();
        if (reader == null) {
          int part = pass.getAndIncrement();
          if (part >= source.partCount()) {
            return null;
          }
          reader = source.open(part);
        }
        current = reader.next();
        position = 0;
        if (current == null) {
          closeReader();
          partsDone.incrementAndGet();
        }
      }
      int start = position;
      position = Math.min(current.size(), start + Batch.CAPACITY);
      return current.size() <= Batch.CAPACITY ? current : slice(current, start, position - start);
    }

    void closeReader() {
      BatchReader open = reader;
      reader = null;
      if (open != null) {
        open.close();
      }
    }

    private Batch slice(Batch batch, int start, int rows) {
      Batch slice = Batch.create(types);
      for (int column = 0; column < types.size(); column++) {
        for (int row = 0; row < rows; row++) {
          slice.column(column).copy(row, batch.column(column), start + row);
        }
      }
      slice.setSize(rows);
      return slice;
    }
  }
}
