package io.skep.hiveql.optimizer;

import io.skep.hiveql.plan.ConstantFolder;
import io.skep.hiveql.plan.Plan;

/** Narrows a plan to the columns and rows that its sinks need. */
public final class Optimizer {
  private Optimizer() {}

  public static Plan optimize(Plan plan, ConstantFolder folder) {
    return ScanConditions.derive(ColumnPruner.prune(CollectionOrder.dropUnseen(plan)), folder);
  }
}
