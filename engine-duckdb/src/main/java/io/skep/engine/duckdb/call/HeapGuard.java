package io.skep.engine.duckdb.call;

/**
 * Stops a query whose accumulators are about to fill the Java heap. They cannot spill, and a full
 * heap would fail other users' work too.
 */
final class HeapGuard {
  private static final double LIMIT = 0.9;
  private static final double LIMIT_OF_LIVE_DATA = 0.75;

  private HeapGuard() {}

  static void check() {
    if (usedShare() > LIMIT) {
      checkLiveData();
    }
  }

  private static synchronized void checkLiveData() {
    if (usedShare() > LIMIT) {
      System.gc();
      if (usedShare() > LIMIT_OF_LIVE_DATA) {
        throw new OutOfMemoryError("The groups of an aggregate function fill the Java heap");
      }
    }
  }

  private static double usedShare() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }
}
