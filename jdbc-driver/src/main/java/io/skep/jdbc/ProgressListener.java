package io.skep.jdbc;

/** Hears of a statement while it runs, on the thread that executes it. */
public interface ProgressListener {
  /** The share of the work that is done, from 0 to 1. */
  void progressed(double share);

  void logged(String line);
}
