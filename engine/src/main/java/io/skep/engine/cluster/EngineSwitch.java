package io.skep.engine.cluster;

import static java.util.Objects.requireNonNull;

import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.engine.Engine;
import io.skep.engine.Execution;
import io.skep.engine.FragmentProfile;
import io.skep.engine.run.PlanInputs;
import io.skep.engine.scan.ScanLister;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.Symbol;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs each plan on the engine that its session asks for. Constants are always the local one's. */
public final class EngineSwitch implements Engine {
  private final Engine local;
  private final DriverProcess driver;

  /** The switch closes the local engine when it is closed. */
  public EngineSwitch(Engine local, Settings serverSettings) {
    this.local = local;
    this.driver = new DriverProcess(serverSettings);
  }

  @Override
  public List<FragmentProfile> execute(Plan plan, Execution execution) {
    return execute(plan, execution, () -> PlanInputs.list(plan, ScanLister.of(execution, local)));
  }

  @Override
  public List<FragmentProfile> execute(
      Plan plan, Execution execution, Supplier<PlanInputs> lister) {
    TaskContext task = execution.task();
    AtomicReference<@Nullable PlanInputs> listed = new AtomicReference<>();
    Supplier<PlanInputs> inputs =
        () -> requireNonNull(listed.updateAndGet(known -> known == null ? lister.get() : known));
    EngineChoice choice = EngineChoice.of(task.settings(), () -> inputs.get().bytes());
    if (!choice.spark()) {
      return local.execute(plan, execution, inputs);
    }

    task.log().accept("Engine: " + choice);
    return new SparkRun(plan, execution, inputs.get()).run(driver);
  }

  @Override
  public Vector evaluate(
      Expression expression, List<Symbol> symbols, Batch rows, TaskContext task) {
    return local.evaluate(expression, symbols, rows, task);
  }

  @Override
  public Literal fold(Expression constant) {
    return local.fold(constant);
  }

  @Override
  public double memoryPressure() {
    return local.memoryPressure();
  }

  @Override
  public void close() {
    driver.close();
    local.close();
  }
}
