package io.skep.engine.duckdb;

import io.skep.core.task.TaskContext;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import io.skep.engine.duckdb.call.JavaCalls;
import io.skep.engine.duckdb.capi.DuckDbException;
import io.skep.engine.duckdb.capi.NativeConnection;
import io.skep.engine.duckdb.chunk.ChunkReader;
import io.skep.engine.duckdb.sql.DuckDbDialect;
import io.skep.engine.duckdb.sql.NarrowDecimals;
import io.skep.engine.duckdb.sql.Tables;
import io.skep.engine.sql.PlanWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One statement for DuckDB, with the Java code that it calls. */
final class EngineQuery implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(EngineQuery.class);

  private final Instance instance;
  private final TaskContext task;
  private final Interrupter interrupter;
  private final JavaCalls calls;
  private volatile @Nullable NativeConnection running;

  EngineQuery(Instance instance, TaskContext task, Interrupter interrupter) {
    this.instance = instance;
    this.task = task;
    this.interrupter = interrupter;
    this.calls = new JavaCalls(instance.slots(), task.cancellation());
  }

  PlanWriter writer(Tables tables, NarrowDecimals decimals) {
    return new PlanWriter(new DuckDbDialect(calls, tables, decimals));
  }

  /** Runs a query whose result is small enough to hold whole, which is quicker to start. */
  void collect(String sql, List<Type> types, BatchSink rows) {
    run(sql, connection -> connection.query(sql, reader(types, rows)));
  }

  /** Runs a query whose result may be of any size. */
  void stream(String sql, List<Type> types, BatchSink rows) {
    run(sql, connection -> connection.stream(sql, reader(types, rows)));
  }

  /** How much is done, from 0 to 1. Any thread may ask, at any time. */
  double progress() {
    NativeConnection connection = running;
    double known = connection == null ? -1 : connection.progress();
    return known > 0 ? known : calls.progress();
  }

  @Override
  public void close() {
    calls.close();
  }

  private LongConsumer reader(List<Type> types, BatchSink rows) {
    ChunkReader reader = new ChunkReader(types);
    return chunk -> {
      task.cancellation().check();
      Batch batch = reader.read(chunk);
      if (batch.size() > 0) {
        rows.accept(batch);
      }
    };
  }

  private void run(String sql, Consumer<NativeConnection> statement) {
    LOG.debug("{}: {}", task.queryId(), sql);
    task.cancellation().check();
    NativeConnection connection = instance.takeConnection();
    boolean finished = false;
    running = connection;
    interrupter.watch(connection);
    try {
      statement.accept(connection);
      finished = true;
    } catch (DuckDbException error) {
      task.cancellation().check();
      throw calls
          .causeOf(error)
          .map(Failures::rethrown)
          .orElseGet(() -> Failures.translate(error, sql, task));
    } finally {
      running = null;
      if (finished) {
        interrupter.watch(null);
        instance.giveBack(connection);
      } else {
        // Only closing waits for the tasks of an abandoned statement, which may be calling Java.
        connection.interrupt();
        connection.close();
      }
    }
  }
}
