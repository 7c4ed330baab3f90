package io.skep.server.query;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.engine.FragmentProfile;
import io.skep.engine.cluster.ClusterSettings;
import io.skep.engine.cluster.EngineChoice;
import io.skep.engine.scan.ScanFiles;
import io.skep.engine.write.FileOutput;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.hiveql.explain.PlanDescriber;
import io.skep.hiveql.explain.Step;
import io.skep.hiveql.syntax.Explain;
import io.skep.hiveql.syntax.Explain.Option;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;

/** EXPLAIN. With ANALYZE it runs the plan, and throws away the rows that it would give or write. */
public final class ExplainCommand {
  private static final Set<Option> UNSUPPORTED =
      EnumSet.of(Option.AST, Option.AUTHORIZATION, Option.DDL, Option.LOCKS);
  private static final String COLUMN = "Explain";

  private ExplainCommand() {}

  /**
   * Compiles EXPLAIN.
   *
   * @param explained the command of the statement that follows the word, which is never run
   */
  public static Command compile(Explain explain, Command explained, PlanRunner runner) {
    List<Option> options = explain.options();
    for (Option option : options) {
      if (UNSUPPORTED.contains(option)) {
        throw new SkepException(
            ErrorCode.NOT_SUPPORTED, explain.position(), "EXPLAIN " + option + " is not supported");
      }
    }
    if (!(explained instanceof PlannedCommand planned)) {
      Step step = new Step("Statement", Map.of("plan", "none: it runs no query"), List.of());
      return Commands.lines(COLUMN, _ -> format(List.of(step), options));
    }
    Analysis analysis = planned.analysis();
    if (options.contains(Option.DEPENDENCY)) {
      return Commands.lines(
          COLUMN, task -> List.of(Dependencies.json(analysis, runner.list(analysis, task))));
    }
    return Commands.lines(
        COLUMN,
        task -> {
          MeasuredFacts facts =
              options.contains(Option.ANALYZE)
                  ? new MeasuredFacts(runDry(analysis, runner, task), runner.catalog())
                  : MeasuredFacts.ofListings(runner.list(analysis, task), runner.catalog());
          List<Step> steps =
              new ArrayList<>(PlanDescriber.describe(analysis.plan(), facts, task.settings()));
          if (task.settings().find(ClusterSettings.ENGINE.key()).isPresent()) {
            LongSupplier bytes =
                () -> runner.list(analysis, task).stream().mapToLong(ScanFiles::bytes).sum();
            EngineChoice engine = EngineChoice.of(task.settings(), bytes);
            steps.addFirst(new Step("Engine", Map.of("chosen", engine.toString()), List.of()));
          }
          return format(steps, options);
        });
  }

  private static List<String> format(List<Step> steps, List<Option> options) {
    return options.contains(Option.FORMATTED) ? List.of(Step.json(steps)) : Step.lines(steps);
  }

  private static List<FragmentProfile> runDry(
      Analysis analysis, PlanRunner runner, TaskContext task) {
    Map<Integer, FileOutput> outputs = new HashMap<>();
    analysis.plan().fragments().forEach(fragment -> outputs.put(fragment.id(), Discarding::new));
    return runner.run(analysis, task, _ -> {}, outputs);
  }

  private static final class Discarding implements FileOutput.Writer {
    @Override
    public void accept(Batch batch) {}

    @Override
    public void finish() {}

    @Override
    public void close() {}
  }
}
