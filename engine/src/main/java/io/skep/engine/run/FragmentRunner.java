package io.skep.engine.run;

import io.skep.engine.FragmentProfile;
import io.skep.hiveql.plan.Fragment;
import java.util.List;

/** An engine's part in a {@link PlanRun}: it computes the rows of one fragment. */
@FunctionalInterface
public interface FragmentRunner {
  /** Gives the fragment's rows to its sink, and returns what its scans read. */
  List<FragmentProfile.ScanProfile> run(Fragment fragment, FragmentSink sink, PlanRun run);
}
