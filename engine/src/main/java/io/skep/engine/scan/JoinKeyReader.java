package io.skep.engine.scan;

import io.skep.core.catalog.Column;
import io.skep.core.error.SkepException;
import io.skep.core.task.Gate;
import io.skep.core.task.Monitor;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.BatchSink;
import io.skep.engine.Engine;
import io.skep.engine.Execution;
import io.skep.engine.run.PlanInputs;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.Among;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads ahead the keys of a small table, to which a join restricts another's partitions. */
final class JoinKeyReader {
  private static final long MAX_BYTES = 64 << 20;
  private static final int MAX_KEYS = 10_000;

  private record Source(Scan scan, Expression key) {}

  private final Execution execution;
  private final Engine engine;
  private final Map<Source, Optional<List<Expression>>> keys = new HashMap<>();

  JoinKeyReader(Execution execution, Engine engine) {
    this.execution = execution;
    this.engine = engine;
  }

  /** The condition as a list of values; TRUE if they are not worth finding. */
  Expression resolve(Among among) {
    return keys.computeIfAbsent(new Source(among.source(), among.key()), this::read)
        .map(values -> values.isEmpty() ? Literal.FALSE : new Expression.In(among.value(), values))
        .orElse(Literal.TRUE);
  }

  private Optional<List<Expression>> read(Source source) {
    List<Expression> values = new ArrayList<>();
    BatchSink collect =
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            values.add(new Literal(source.key().type(), batch.column(0).get(row)));
          }
        };
    TaskContext task = execution.task();
    // The statement itself will log what there is to say of these rows, and wait for its turn.
    TaskContext aside =
        new TaskContext(
            task.queryId(),
            task.settings(),
            task.cancellation(),
            _ -> {},
            new Monitor(),
            Gate.OPEN,
            task.code());
    try {
      Plan plan = plan(source);
      PlanInputs inputs = PlanInputs.list(plan, ScanLister.ignoringJoins(execution, engine));
      if (inputs.bytes() > MAX_BYTES) {
        return Optional.empty();
      }
      engine.execute(
          plan,
          new Execution(
              aside,
              execution.catalog(),
              execution.files(),
              collect,
              Map.of(),
              execution.snapshots()),
          () -> inputs);
    } catch (SkepException e) {
      // The statement may never get as far as the row that failed.
      task.cancellation().check();
      return Optional.empty();
    }
    return values.size() > MAX_KEYS ? Optional.empty() : Optional.of(values);
  }

  private static Plan plan(Source source) {
    // A statement's own symbols are never negative.
    Symbol key = new Symbol(-1, "key", source.key().type());
    Expression present = new Expression.Not(new Expression.IsNull(source.key()));
    PlanNode rows =
        new PlanNode.Filter(
            source.scan(), Expressions.and(List.of(source.scan().condition(), present)));
    PlanNode distinct =
        new PlanNode.Aggregate(rows, List.of(new Assignment<>(key, source.key())), null, List.of());
    PlanNode root = new PlanNode.Limit(distinct, List.of(), 0, MAX_KEYS + 1);
    Sink sink = new Sink.Results(List.of(new Column(key.name(), key.type())));
    return new Plan(List.of(new Fragment(0, root, List.of(key), List.of(), List.of(), sink)));
  }
}
