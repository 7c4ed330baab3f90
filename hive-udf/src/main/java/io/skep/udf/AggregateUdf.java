package io.skep.udf;

import static java.util.Objects.requireNonNull;

import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.AggregateFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A call of a UDAF. Each thread that works on it has evaluators of its own. */
final class AggregateUdf implements AggregateFunction.UserAccumulatorFactory {
  private static final long serialVersionUID = 1;

  private final UserCall call;
  private final ConcurrentHashMap<Long, Evaluators> byThread = new ConcurrentHashMap<>();

  private AggregateUdf(UserCall call) {
    this.call = call;
  }

  static AggregateFunction bind(UserCall call) {
    return new AggregateFunction(
        call.identity(),
        call.types(),
        call.check(() -> new Evaluators(call, call.invoker(), false).resultType()),
        false,
        Map.of(),
        new AggregateUdf(call));
  }

  @Override
  public AggregateFunction.Accumulator create() {
    return new Group();
  }

  private Evaluators evaluators() {
    long thread = Thread.currentThread().threadId();
    Evaluators evaluators = byThread.get(thread);
    if (evaluators == null) {
      Invoker invoker = call.invoker();
      evaluators = invoker.call(() -> new Evaluators(call, invoker, true));
      byThread.put(thread, evaluators);
      call.atEnd(() -> requireNonNull(byThread.remove(thread)).close());
    }
    return evaluators;
  }

  /**
   * One group's rows go through the two steps that Hive's plans have: a partial result for each run
   * of rows, and one merge of them all. Those are the modes that users' classes are tested in.
   */
  private final class Group implements AggregateFunction.Accumulator {
    private final List<byte[]> partials = new ArrayList<>(1);
    private Evaluators.@Nullable Running open;

    @Override
    public void add(Batch arguments, int row) {
      if (open == null || !open.belongsToThisThread()) {
        open = evaluators().adopt(open);
      }
      open.add(arguments, row);
    }

    @Override
    public void merge(AggregateFunction.Accumulator other) {
      closeBuffer();
      partials.addAll(((Group) other).closeBuffer());
    }

    @Override
    public void finish(Vector result, int row) {
      evaluators().finish(closeBuffer(), result, row);
    }

    /** Several threads may merge from one group at once, as they do for the frames of a window. */
    private synchronized List<byte[]> closeBuffer() {
      if (open != null) {
        partials.add(evaluators().partial(open));
        open = null;
      }
      return partials;
    }
  }
}
