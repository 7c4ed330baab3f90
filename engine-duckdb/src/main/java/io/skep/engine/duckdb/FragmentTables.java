package io.skep.engine.duckdb;

import static java.util.Objects.requireNonNull;

import io.skep.core.task.Cancellation;
import io.skep.engine.Execution;
import io.skep.engine.FragmentProfile.ScanProfile;
import io.skep.engine.duckdb.sql.Tables;
import io.skep.engine.run.PlanRun;
import io.skep.engine.scan.FileSource;
import io.skep.engine.scan.ProjectedSource;
import io.skep.engine.scan.RowSource;
import io.skep.engine.scan.ScanFiles;
import io.skep.engine.scan.SpoolSource;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.Scan;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Finds the rows that one fragment reads, and remembers how much that is. */
final class FragmentTables implements Tables {
  private static final long LARGE_FILE_BYTES = 1 << 20;

  private record Planned(ScanFiles files, Reading reading, @Nullable FileSource source) {}

  private final PlanRun run;

  private final IdentityHashMap<Scan, Planned> byScan = new IdentityHashMap<>();
  private final List<Planned> scans = new ArrayList<>();
  private final PlanNode root;
  private final @Nullable CallsAtScan calls;
  private long bytes;
  private long bytesThroughJava;

  /** Chooses the readers of every scan in the plan: DuckDB's where allowed and exact, or Skep's. */
  FragmentTables(PlanRun run, PlanNode root, boolean allowNative) {
    this.run = run;
    this.root = root;
    this.calls = CallsAtScan.find(root).orElse(null);
    for (Scan scan : PlanNodes.find(root, Scan.class)) {
      byScan.computeIfAbsent(scan, _ -> plan(scan, allowNative));
    }
    for (PlanNode.SpoolScan scan : PlanNodes.find(root, PlanNode.SpoolScan.class)) {
      long size = run.spool(scan.fragmentId()).bytes();
      bytes += size;
      bytesThroughJava += size;
    }
  }

  /** The plan to write a query for. */
  PlanNode root() {
    return calls != null && !readsNatively() ? calls.root() : root;
  }

  boolean readsNatively() {
    return scans.stream().anyMatch(scan -> !scan.reading().parquet().isEmpty());
  }

  long bytes() {
    return bytes;
  }

  long bytesThroughJava() {
    return bytesThroughJava;
  }

  List<ScanProfile> profiles() {
    return scans.stream().map(FragmentTables::profile).toList();
  }

  @Override
  public Reading read(Scan scan) {
    return requireNonNull(byScan.get(scan)).reading();
  }

  @Override
  public RowSource spool(int fragmentId) {
    return new SpoolSource(run.spool(fragmentId));
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Comparing whole plans would be slow.
  public Optional<RowSource> computed(PlanNode.Project project) {
    if (calls == null || project != calls.calls()) {
      return Optional.empty();
    }
    Cancellation cancellation = run.execution().task().cancellation();
    return read(calls.scan()).rest().map(rows -> new ProjectedSource(rows, project, cancellation));
  }

  /**
   * Both readers decode Parquet's text about as fast, so where only Java needs it, Java's own saves
   * a copy. It uses every thread only on enough files, and for rows that are not returned in order.
   */
  private boolean isQuickerInJava(ScanFiles files) {
    return calls != null
        && calls.aggregated()
        && calls.consumesText()
        && files.files().stream().filter(file -> file.entry().size() >= LARGE_FILE_BYTES).count()
            >= DuckDbSettings.threads(run.execution().task().settings());
  }

  private Planned plan(Scan scan, boolean allowNative) {
    Execution execution = run.execution();
    ScanFiles files = run.files(scan);
    ReaderChoice choice =
        allowNative && !isQuickerInJava(files)
            ? ReaderChoice.of(files, execution)
            : new ReaderChoice(List.of(), files.files());
    ScanFiles rest = files.only(choice.rest());
    FileSource source =
        rest.files().isEmpty() ? null : new FileSource(rest, execution.files(), execution.task());
    bytes += files.bytes();
    bytesThroughJava += rest.bytes();
    scans.add(
        new Planned(files, new Reading(choice.parquet(), Optional.ofNullable(source)), source));
    return scans.getLast();
  }

  private static ScanProfile profile(Planned scan) {
    ScanFiles files = scan.files();
    OptionalLong rows =
        scan.reading().parquet().isEmpty()
            ? OptionalLong.of(scan.source() == null ? 0 : scan.source().rowsRead())
            : OptionalLong.empty();
    return files.profile(rows);
  }
}
