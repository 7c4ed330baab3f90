package io.skep.engine.run;

import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.engine.FragmentProfile;
import io.skep.engine.scan.FileSource;
import io.skep.engine.scan.ScanFiles;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Symbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Gives a large table's columns to the sink straight from Skep's readers, as Hive's fetch task
 * does. With nothing to compute, an engine would only copy every value in and out again.
 *
 * @param positions for each of the fragment's columns, its place among the scan's
 */
record DirectCopy(ScanFiles files, List<Integer> positions) implements FragmentRunner {
  /** Below this, the copies cost less than readers that have not yet been compiled. */
  private static final long MIN_BYTES = 16 << 20;

  /** Nothing, if the fragment needs an engine. A write does, to use every core. */
  static Optional<FragmentRunner> of(Fragment fragment, PlanRun run) {
    if (!fragment.ordering().isEmpty() || fragment.sink() instanceof Sink.Write) {
      return Optional.empty();
    }
    List<Expression> columns = List.copyOf(fragment.columns());
    PlanNode node = fragment.root();
    while (node instanceof PlanNode.Project project) {
      Map<Symbol, Expression> values = new HashMap<>();
      project.assignments().forEach(each -> values.put(each.symbol(), each.value()));
      if (!values.values().stream().allMatch(Symbol.class::isInstance)) {
        return Optional.empty();
      }
      columns = Expressions.map(columns, column -> values.getOrDefault(column, column));
      node = project.input();
    }
    if (!(node instanceof Scan scan) || run.files(scan).bytes() < MIN_BYTES) {
      return Optional.empty();
    }
    List<Symbol> read = scan.outputs();
    return Optional.of(
        new DirectCopy(run.files(scan), columns.stream().map(read::indexOf).toList()));
  }

  @Override
  public List<FragmentProfile.ScanProfile> run(Fragment fragment, FragmentSink sink, PlanRun run) {
    TaskContext task = run.execution().task();
    FileSource source = new FileSource(files, run.execution().files(), task);
    AtomicInteger done = new AtomicInteger();
    run.trackProgress(() -> (double) done.get() / source.partCount());
    for (; done.get() < source.partCount(); done.incrementAndGet()) {
      try (BatchReader reader = source.open(done.get())) {
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
          task.cancellation().check();
          sink.accept(new Batch(positions.stream().map(batch::column).toList(), batch.size()));
        }
      }
    }
    return List.of(files.profile(OptionalLong.of(source.rowsRead())));
  }
}
