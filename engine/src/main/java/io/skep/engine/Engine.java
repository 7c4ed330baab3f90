package io.skep.engine;

import io.skep.hiveql.plan.Plan;

/** Runs plans. One engine serves every session, so it is safe for use by many threads. */
public interface Engine extends AutoCloseable {
  /** Runs every fragment, and returns when each sink has all its rows. */
  void execute(Plan plan, Execution execution);

  @Override
  void close();
}
