package io.skep.server.operation;

import java.time.Duration;

/** How long something has gone unused. Safe for use by many threads. */
final class IdleClock {
  private volatile long lastUse = System.nanoTime();

  void touch() {
    lastUse = System.nanoTime();
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - lastUse);
  }

  /** Whether the limit has passed. One that is not positive never does. */
  boolean exceeds(Duration limit) {
    return limit.isPositive() && elapsed().compareTo(limit) > 0;
  }
}
