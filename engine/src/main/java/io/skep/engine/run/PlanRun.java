package io.skep.engine.run;

import static java.util.Objects.requireNonNull;

import io.skep.core.task.Gate;
import io.skep.core.type.Type;
import io.skep.engine.Execution;
import io.skep.engine.FragmentProfile;
import io.skep.engine.scan.ScanFiles;
import io.skep.engine.spool.Spool;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.RowProcessor;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Sink;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;

/** One execution of a plan. It owns the spools between the fragments. */
public final class PlanRun {
  private final Plan plan;
  private final Execution execution;
  private final Map<Integer, Spool> spools = new HashMap<>();
  private final PlanInputs inputs;
  private volatile DoubleSupplier fragmentProgress = () -> 0;
  private volatile int fragmentsDone;

  private PlanRun(Plan plan, Execution execution, PlanInputs inputs) {
    this.inputs = inputs;
    this.plan = plan;
    this.execution = execution;
  }

  /** Waits for a turn, and runs each fragment. */
  public static List<FragmentProfile> execute(
      Plan plan, Execution execution, PlanInputs inputs, FragmentRunner runner) {
    PlanRun run = new PlanRun(plan, execution, inputs);
    execution.task().monitor().trackProgress(run::progress);
    try (Gate.Turn _ = execution.task().gate().enter(run.inputs.bytes())) {
      return plan.fragments().stream().map(fragment -> run.run(fragment, runner)).toList();
    } finally {
      run.spools.values().forEach(Spool::close);
    }
  }

  public Execution execution() {
    return execution;
  }

  /** What one of the plan's scans must read. */
  public ScanFiles files(Scan scan) {
    return inputs.files(scan);
  }

  /** The rows of an earlier fragment. */
  public Spool spool(int fragmentId) {
    return requireNonNull(spools.get(fragmentId));
  }

  /** Says where to ask how much of the running fragment is done, from 0 to 1. */
  public void trackProgress(DoubleSupplier source) {
    fragmentProgress = source;
  }

  private double progress() {
    return (fragmentsDone + fragmentProgress.getAsDouble()) / plan.fragments().size();
  }

  private FragmentProfile run(Fragment fragment, FragmentRunner runner) {
    long start = System.nanoTime();
    execution.task().cancellation().check();
    int done = fragmentsDone + 1;
    try (FragmentSink sink = open(fragment)) {
      List<FragmentProfile.ScanProfile> scans =
          DirectCopy.of(fragment, this).orElse(runner).run(fragment, sink, this);
      sink.finish();
      fragmentProgress = () -> 0;
      fragmentsDone = done;
      return new FragmentProfile(
          fragment.id(), sink.rows(), Duration.ofNanos(System.nanoTime() - start), scans);
    }
  }

  private FragmentSink open(Fragment fragment) {
    return switch (fragment.sink()) {
      case Sink.Results _ -> new OneStream(execution.results());
      case Sink.Spool _ -> new OneStream(newSpool(fragment, fragment.types()));
      case Sink.Pipe pipe -> pipe(fragment, pipe.processor());
      case Sink.Write _ -> new FileStreams(requireNonNull(execution.outputs().get(fragment.id())));
    };
  }

  private FragmentSink pipe(Fragment fragment, RowProcessor processor) {
    Spool spool = newSpool(fragment, Numbering.types(processor));
    RowProcessor.Run run = processor.start(new Numbering(spool, 0), execution.task());
    return new OneStream(run, run::finish, run::close);
  }

  private Spool newSpool(Fragment fragment, List<Type> types) {
    Spool spool = new Spool(types, execution.task().settings());
    spools.put(fragment.id(), spool);
    return spool;
  }
}
