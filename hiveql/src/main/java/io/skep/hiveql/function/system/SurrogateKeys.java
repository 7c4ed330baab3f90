package io.skep.hiveql.function.system;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** Keys that grow with time: milliseconds since 2020, a counter, and this server's number. */
final class SurrogateKeys {
  private static final int COUNTER_BITS = 12;
  private static final int SERVER_BITS = 10;
  private static final long START = Instant.parse("2020-01-01T00:00:00Z").toEpochMilli();
  private static final int SERVER = new SecureRandom().nextInt(1 << SERVER_BITS);
  private static final AtomicLong LAST = new AtomicLong();

  private SurrogateKeys() {}

  static long next() {
    long now = (System.currentTimeMillis() - START) << COUNTER_BITS;
    return LAST.updateAndGet(last -> Math.max(last + 1, now)) << SERVER_BITS | SERVER;
  }
}
