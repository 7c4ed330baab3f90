package io.skep.core.task;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** What a running statement shows to those who watch it. Safe for use by many threads. */
public final class Monitor {
  private volatile DoubleSupplier progress = () -> 0;
  private volatile Supplier<String> plan = () -> "";
  private volatile Supplier<String> profile = () -> "";

  /** Says where to ask how much is done, from 0 to 1. It is asked from any thread, at any time. */
  public void trackProgress(DoubleSupplier source) {
    progress = source;
  }

  /** Gives the plan as EXPLAIN prints it. It is printed only if someone looks. */
  public void showPlan(Supplier<String> text) {
    plan = text;
  }

  /** Gives what the run took, as EXPLAIN ANALYZE prints it. */
  public void showProfile(Supplier<String> text) {
    profile = text;
  }

  public double progress() {
    double share = progress.getAsDouble();
    return Double.isNaN(share) ? 0 : Math.clamp(share, 0, 1);
  }

  public String plan() {
    return plan.get();
  }

  public String profile() {
    return profile.get();
  }
}
