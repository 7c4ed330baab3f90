package io.skep.hiveql.function.cast;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Moves between instants and local times, both as seconds since 1970. */
public final class Zones {
  public static final int SECONDS_PER_DAY = 86_400;

  /** About 5.8 million years: the most days that a date holds. */
  private static final double MAX_SECONDS = (Integer.MAX_VALUE - 1) * (double) SECONDS_PER_DAY;

  private Zones() {}

  public static long toLocal(long instant, ZoneId zone) {
    if (zone instanceof ZoneOffset fixed) {
      return instant + fixed.getTotalSeconds();
    }
    return instant + zone.getRules().getOffset(Instant.ofEpochSecond(instant)).getTotalSeconds();
  }

  /** A time that a change of clocks skips or repeats is read with the offset before the change. */
  public static long toInstant(long local, ZoneId zone) {
    if (zone instanceof ZoneOffset fixed) {
      return local - fixed.getTotalSeconds();
    }
    return LocalDateTime.ofEpochSecond(local, 0, ZoneOffset.UTC).atZone(zone).toEpochSecond();
  }

  /** Whether a date or a timestamp can hold this time. */
  public static boolean isInRange(double seconds) {
    return Math.abs(seconds) < MAX_SECONDS;
  }
}
