package io.skep.engine;

import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.engine.run.PlanInputs;
import io.skep.engine.scan.ScanLister;
import io.skep.hiveql.plan.ConstantFolder;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.Symbol;
import java.util.List;
import java.util.function.Supplier;

/** Runs plans. One engine serves every session, so it is safe for use by many threads. */
public interface Engine extends ConstantFolder, AutoCloseable {
  /** Runs every fragment, and returns when each sink has all its rows. */
  default List<FragmentProfile> execute(Plan plan, Execution execution) {
    return execute(plan, execution, () -> PlanInputs.list(plan, ScanLister.of(execution, this)));
  }

  /** The same, for a caller that may have listed the plan's files already. It is asked once. */
  List<FragmentProfile> execute(Plan plan, Execution execution, Supplier<PlanInputs> inputs);

  /** Evaluates an expression for each row of a batch that has one column for each symbol. */
  Vector evaluate(Expression expression, List<Symbol> symbols, Batch rows, TaskContext task);

  /** The share of the engine's memory that is in use, from 0 to 1. */
  double memoryPressure();

  @Override
  void close();
}
