package io.skep.engine.cluster;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import io.skep.engine.Execution;
import io.skep.engine.FragmentProfile;
import io.skep.engine.FragmentProfile.ScanProfile;
import io.skep.engine.run.PlanInputs;
import io.skep.engine.spool.BatchDecoder;
import io.skep.engine.write.FileOutput;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Sink;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;

/** One plan's run on Spark, as the server sees it. */
final class SparkRun {
  private final Plan plan;
  private final Execution execution;
  private final PlanInputs inputs;
  private final Map<Integer, FileOutput.Delegation> delegated = new HashMap<>();
  private volatile double fragmentsDone;

  SparkRun(Plan plan, Execution execution, PlanInputs inputs) {
    this.plan = plan;
    this.execution = execution;
    this.inputs = inputs;
  }

  List<FragmentProfile> run(DriverProcess driver) {
    TaskContext task = execution.task();
    task.monitor().trackProgress(() -> fragmentsDone / plan.fragments().size());
    try (Link link = driver.connect(task);
        Cancellation.Registration _ = task.cancellation().onCancel(link::close)) {
      link.send(job(driver.settings().with(task.settings().values())));
      List<FragmentProfile> profiles = new ArrayList<>();
      for (Fragment fragment : plan.fragments()) {
        fragmentsDone = profiles.size();
        profiles.add(follow(fragment, link));
      }
      return profiles;
    } catch (IOException e) {
      task.cancellation().check();
      throw new SkepException(
          ErrorCode.INTERNAL,
          "Spark stopped during the query; the next query starts it again. Its log is "
              + driver.log(),
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SkepException(ErrorCode.CANCELED, "The query was stopped", e);
    }
  }

  private Job job(Settings all) {
    Map<Integer, Location> staging = new HashMap<>();
    execution
        .outputs()
        .forEach((id, output) -> output.delegate().ifPresent(each -> delegated.put(id, each)));
    delegated.forEach((id, delegation) -> staging.put(id, delegation.directory()));
    // Executors need the keys to the files, but not those to the metastore or the server.
    Map<String, String> settings = new HashMap<>(all.values());
    settings
        .keySet()
        .removeIf(
            key ->
                key.startsWith("javax.jdo.") || key.toLowerCase(Locale.ROOT).contains("password"));
    TaskContext task = execution.task();
    return new Job(task.queryId(), new Settings(settings), task.code(), plan, inputs, staging);
  }

  private FragmentProfile follow(Fragment fragment, Link link) throws IOException {
    long start = System.nanoTime();
    FileOutput.Delegation delegation = delegated.get(fragment.id());
    FileOutput output = execution.outputs().get(fragment.id());
    Reply.Finished end;
    if (fragment.sink() instanceof Sink.Write && delegation == null) {
      try (FileOutput.Writer writer = requireNonNull(output).open()) {
        end = receive(fragment, link, writer);
        writer.finish();
      }
    } else {
      end = receive(fragment, link, execution.results());
    }
    if (delegation != null) {
      delegation.adopt().accept(end.files());
    }
    List<ScanProfile> scans =
        PlanNodes.find(fragment.root(), Scan.class).stream()
            .map(scan -> inputs.files(scan).profile(OptionalLong.empty()))
            .toList();
    return new FragmentProfile(
        fragment.id(), end.rows(), Duration.ofNanos(System.nanoTime() - start), scans);
  }

  private Reply.Finished receive(Fragment fragment, Link link, BatchSink rows) throws IOException {
    Batch batch = Batch.create(fragment.types());
    double before = fragmentsDone;
    while (true) {
      switch (link.receive(Reply.class)) {
        case Reply.Rows encoded -> {
          BatchDecoder.decode(encoded.batch(), batch);
          rows.accept(batch);
        }
        case Reply.Log log -> execution.task().log().accept(log.line());
        case Reply.Progress progress -> fragmentsDone = before + progress.share();
        case Reply.Failed failure -> throw new SkepException(failure.code(), failure.message());
        case Reply.Finished finished -> {
          return finished;
        }
      }
    }
  }
}
