package io.skep.hiveql.function.system;

import java.security.SecureRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Keys that any number of servers and executors can make without asking each other. A process
 * counts through a block of about a million, which it draws at random from four trillion.
 */
final class SurrogateKeys {
  private static final int COUNTER_BITS = 20;
  private static final long LAST_IN_BLOCK = (1L << COUNTER_BITS) - 1;

  /** Keeps these keys above any that Hive has put in the same table. */
  private static final long FIRST_KEY = 1L << 62;

  private static final SecureRandom RANDOM = new SecureRandom();
  private static final AtomicLong LAST = new AtomicLong(LAST_IN_BLOCK);

  private SurrogateKeys() {}

  static long next() {
    return LAST.updateAndGet(
        last -> (last & LAST_IN_BLOCK) == LAST_IN_BLOCK ? startOfNewBlock() : last + 1);
  }

  private static long startOfNewBlock() {
    return FIRST_KEY | (RANDOM.nextLong(FIRST_KEY) & ~LAST_IN_BLOCK);
  }
}
