package io.skep.hiveql.plan;

import java.io.Serializable;
import java.util.List;

/** A statement's fragments, each after those whose spools it reads. */
public record Plan(List<Fragment> fragments) implements Serializable {
  public Plan {
    fragments = List.copyOf(fragments);
  }

  public List<Scan> scans() {
    return fragments.stream()
        .flatMap(fragment -> PlanNodes.find(fragment.root(), Scan.class).stream())
        .toList();
  }
}
