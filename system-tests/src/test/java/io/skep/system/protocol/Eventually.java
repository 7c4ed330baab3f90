package io.skep.system.protocol;

import java.time.Duration;
import java.time.Instant;

/** Waits for what another thread or process is about to do. */
public final class Eventually {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** Assertions that may not hold yet. */
  public interface Check {
    void run() throws Exception;
  }

  private Eventually() {}

  public static void holds(Check check) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (true) {
      try {
        check.run();
        return;
      } catch (AssertionError e) {
        if (Instant.now().isAfter(deadline)) {
          throw e;
        }
        Thread.sleep(50);
      }
    }
  }
}
