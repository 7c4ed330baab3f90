package io.skep.engine.run;

import static java.util.Objects.requireNonNull;

import io.skep.engine.scan.ScanFiles;
import io.skep.engine.scan.ScanLister;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.Scan;
import java.io.Serializable;
import java.util.IdentityHashMap;

/** The files that each scan of a plan must read. */
public final class PlanInputs implements Serializable {
  private static final long serialVersionUID = 1;

  private final IdentityHashMap<Scan, ScanFiles> scans = new IdentityHashMap<>();

  private PlanInputs() {}

  /** Prunes and lists. */
  public static PlanInputs list(Plan plan, ScanLister lister) {
    PlanInputs inputs = new PlanInputs();
    plan.scans().forEach(scan -> inputs.scans.computeIfAbsent(scan, lister::list));
    return inputs;
  }

  public ScanFiles files(Scan scan) {
    return requireNonNull(scans.get(scan));
  }

  public long bytes() {
    return scans.values().stream().mapToLong(ScanFiles::bytes).sum();
  }
}
