package io.skep.engine.duckdb.call;

import io.skep.core.task.Cancellation;
import io.skep.engine.duckdb.capi.DuckDbException;
import io.skep.engine.scan.RowSource;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.ScalarFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The Java code that one query calls, under the names that its SQL uses. */
public final class JavaCalls implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(JavaCalls.class);

  private final SlotPool pool;
  private final Cancellation cancellation;
  private final List<Slot> slots = new ArrayList<>();
  private final Map<Object, String> functions = new HashMap<>();
  private final Queue<SourceCall> sources = new ConcurrentLinkedQueue<>();

  public JavaCalls(SlotPool pool, Cancellation cancellation) {
    this.pool = pool;
    this.cancellation = cancellation;
  }

  /** The name of a function that runs the kernel. Equal functions share one, and so their work. */
  public String scalar(ScalarFunction function) {
    // A function that is not deterministic may have state, which each use must have to itself.
    return function.deterministic()
        ? functions.computeIfAbsent(function, _ -> lend(new ScalarCall(function, cancellation)))
        : lend(new ScalarCall(function, cancellation));
  }

  /** The name of an aggregate that runs the accumulator. It takes at least one argument. */
  public String aggregate(AggregateFunction function) {
    return functions.computeIfAbsent(
        function, _ -> lend(new AccumulatorCall(function, cancellation)));
  }

  /** The name of a table function with no parameters, and at least one column. */
  public String source(RowSource source) {
    SourceCall call = new SourceCall(source, cancellation);
    sources.add(call);
    return lend(call);
  }

  /** The share of the sources' rows that has been read, from any thread. */
  public double progress() {
    double read = sources.stream().mapToDouble(SourceCall::rowsDone).sum();
    return read / Math.max(1, sources.stream().mapToLong(SourceCall::estimatedRows).sum());
  }

  /** What Java threw, if that is what the error is about. */
  public Optional<Throwable> causeOf(DuckDbException error) {
    for (Slot slot : slots) {
      Throwable failure = slot.failure();
      if (failure != null && error.getMessage().contains(slot.name())) {
        return Optional.of(failure);
      }
    }
    return Optional.empty();
  }

  /** Gives the slots back. The query must have stopped. */
  @Override
  public void close() {
    for (Slot slot : slots) {
      try {
        slot.empty();
      } catch (RuntimeException e) {
        LOG.warn("Cannot close a reader that a query left unfinished", e);
      }
      pool.giveBack(slot);
    }
    slots.clear();
    sources.clear();
  }

  private String lend(Slot.Target target) {
    Slot slot = pool.take(target.shape());
    slots.add(slot);
    slot.fill(target);
    return slot.name();
  }
}
