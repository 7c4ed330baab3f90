package io.skep.engine.duckdb;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.task.TaskContext;
import io.skep.core.type.Primitive;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.engine.Engine;
import io.skep.engine.Execution;
import io.skep.engine.FragmentProfile;
import io.skep.engine.duckdb.sql.NarrowDecimals;
import io.skep.engine.duckdb.sql.Tables;
import io.skep.engine.run.FragmentSink;
import io.skep.engine.run.PlanInputs;
import io.skep.engine.run.PlanRun;
import io.skep.engine.scan.BatchSource;
import io.skep.engine.scan.RowSource;
import io.skep.engine.sql.PlanWriter;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs plans on DuckDB, in this process. */
public final class DuckDbEngine implements Engine {
  private static final Logger LOG = LoggerFactory.getLogger(DuckDbEngine.class);
  private static final String MEMORY_IN_USE =
      "SELECT CAST(coalesce(sum(memory_usage_bytes), 0) AS BIGINT) FROM duckdb_memory()";

  /** Serves a batch as the only spool, to an expression that reads no table. */
  private record OneBatch(Batch rows) implements Tables {
    @Override
    public Reading read(Scan scan) {
      throw new IllegalArgumentException("An expression with a subquery needs a plan");
    }

    @Override
    public RowSource spool(int fragmentId) {
      return new BatchSource(rows);
    }
  }

  private final Settings settings;
  private final QueryThreads threads = new QueryThreads();
  private final CompletableFuture<Instance> opening;
  private final AtomicBoolean closed = new AtomicBoolean();

  private DuckDbEngine(Settings settings) {
    this.settings = settings;
    opening = threads.start(() -> new Instance(settings, QueryThreads.factory("skep-engine-")));
  }

  /** Returns at once. The database opens in the background, and the first query waits for it. */
  public static Engine start(Settings serverSettings) {
    return new DuckDbEngine(serverSettings);
  }

  @Override
  public List<FragmentProfile> execute(
      Plan plan, Execution execution, Supplier<PlanInputs> inputs) {
    return threads.call(
        execution.task().cancellation(),
        _ -> PlanRun.execute(plan, execution, inputs.get(), this::run));
  }

  @Override
  public Vector evaluate(
      Expression expression, List<Symbol> symbols, Batch rows, TaskContext task) {
    return evaluate(expression, new PlanNode.SpoolScan(0, symbols), rows, task);
  }

  @Override
  public Literal fold(Expression constant) {
    Optional<Literal> byKernel = KernelFolder.fold(constant);
    if (byKernel.isPresent()) {
      return byKernel.get();
    }
    PlanNode oneRow = new PlanNode.Values(List.of(), List.of(List.of()));
    Vector value = evaluate(constant, oneRow, new Batch(List.of(), 1), detached());
    return new Literal(constant.type(), value.get(0));
  }

  @Override
  public double memoryPressure() {
    if (threads.isIdle()) {
      return 0;
    }
    AtomicLong used = new AtomicLong();
    BatchSink sink = row -> used.set(((LongVector) row.column(0)).values()[0]);
    return withQuery(
        detached(),
        query -> {
          query.collect(MEMORY_IN_USE, List.of(Primitive.BIGINT), sink);
          return Math.min(1, (double) used.get() / instance().memoryLimit());
        });
  }

  @Override
  public void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    if (!threads.stop()) {
      LOG.warn("A query did not stop in time, so the engine's memory is not freed");
    } else if (!opening.isCompletedExceptionally()) {
      instance().close();
    }
  }

  private List<FragmentProfile.ScanProfile> run(Fragment fragment, FragmentSink sink, PlanRun run) {
    return withQuery(
        run.execution().task(),
        query -> {
          run.trackProgress(query::progress);
          return new FragmentQuery(fragment, sink, run, query).execute();
        });
  }

  private Vector evaluate(Expression expression, PlanNode input, Batch rows, TaskContext task) {
    Vector values = Vector.create(expression.type(), rows.size());
    AtomicInteger filled = new AtomicInteger();
    BatchSink append =
        batch -> {
          int first = filled.getAndAdd(batch.size());
          for (int row = 0; row < batch.size(); row++) {
            values.copy(first + row, batch.column(0), row);
          }
        };
    return withQuery(
        task,
        query -> {
          PlanWriter writer = query.writer(new OneBatch(rows), new NarrowDecimals(false));
          String sql = writer.select(List.of(expression), input, List.of());
          query.collect(sql, List.of(expression.type()), append);
          return values;
        });
  }

  private <T> T withQuery(TaskContext task, Function<EngineQuery, T> work) {
    return threads.call(
        task.cancellation(),
        interrupter -> {
          try (EngineQuery query = new EngineQuery(instance(), task, interrupter)) {
            return work.apply(query);
          }
        });
  }

  private TaskContext detached() {
    return new TaskContext("constants", settings, new Cancellation(), _ -> {});
  }

  private Instance instance() {
    try {
      return opening.join();
    } catch (CompletionException e) {
      Throwable cause = requireNonNull(e.getCause());
      throw new SkepException(
          ErrorCode.INTERNAL, "The engine could not start: " + cause.getMessage(), cause);
    }
  }
}
