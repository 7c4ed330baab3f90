package io.skep.server.query;

import io.skep.core.catalog.Catalog;
import io.skep.engine.FragmentProfile;
import io.skep.engine.FragmentProfile.ScanProfile;
import io.skep.engine.scan.ScanFiles;
import io.skep.hiveql.explain.PlanDescriber;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Scan;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** What EXPLAIN adds to a plan from listing its files, or from running it. */
final class MeasuredFacts implements PlanDescriber.Facts {
  private final Map<Integer, FragmentProfile> fragments = new HashMap<>();
  private final Map<Scan, ScanProfile> scans = new HashMap<>();
  private final Catalog catalog;

  MeasuredFacts(List<FragmentProfile> profiles, Catalog catalog) {
    this.catalog = catalog;
    for (FragmentProfile profile : profiles) {
      fragments.put(profile.fragmentId(), profile);
      profile.scans().forEach(scan -> scans.put(scan.scan(), scan));
    }
  }

  static MeasuredFacts ofListings(List<ScanFiles> listings, Catalog catalog) {
    MeasuredFacts facts = new MeasuredFacts(List.of(), catalog);
    for (ScanFiles files : listings) {
      facts.scans.put(files.scan(), files.profile(OptionalLong.empty()));
    }
    return facts;
  }

  @Override
  public Map<String, Object> of(Fragment fragment) {
    Map<String, Object> facts = new LinkedHashMap<>();
    FragmentProfile profile = fragments.get(fragment.id());
    if (profile != null) {
      facts.put("rows", profile.rows());
      facts.put("milliseconds", profile.elapsed().toMillis());
    }
    return facts;
  }

  @Override
  public Map<String, Object> of(Scan scan) {
    Map<String, Object> facts = new LinkedHashMap<>();
    ScanProfile profile = scans.get(scan);
    if (profile != null) {
      if (scan.table().isPartitioned()) {
        facts.put(
            "partitions",
            profile.partitions() + " of " + catalog.partitionCount(scan.table().name()));
      }
      facts.put("files", profile.files());
      facts.put("bytes", profile.bytes());
      profile.rows().ifPresent(rows -> facts.put("rows", rows));
    }
    return facts;
  }
}
