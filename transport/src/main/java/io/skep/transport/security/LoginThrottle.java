package io.skep.transport.security;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/**
 * Spaces out the attempts of a client that keeps failing. Each attempt takes the next free turn, so
 * making many at once gains nothing.
 */
final class LoginThrottle {
  private static final int FREE_FAILURES = 3;
  private static final int MAX_DOUBLINGS = 5;
  private static final int MAX_CLIENTS = 10_000;
  private static final Duration FIRST_GAP = Duration.ofMillis(250);
  private static final Duration MAX_WAIT = Duration.ofSeconds(10);

  private record Failures(int count, Instant lastTurn) {}

  private final InstantSource clock;
  private final SequencedMap<String, Failures> failures = new LinkedHashMap<>();

  LoginThrottle(InstantSource clock) {
    this.clock = clock;
  }

  /** Takes a turn, and returns how long to wait for it. */
  synchronized Duration reserve(String client) throws LoginException {
    Failures past = failures.get(client);
    if (past == null || past.count() < FREE_FAILURES) {
      return Duration.ZERO;
    }
    Instant now = clock.instant();
    int doublings = Math.min(past.count() - FREE_FAILURES, MAX_DOUBLINGS);
    Instant earliest = past.lastTurn().plus(FIRST_GAP.multipliedBy(1L << doublings));
    Instant turn = earliest.isAfter(now) ? earliest : now;
    Duration wait = Duration.between(now, turn);
    if (wait.compareTo(MAX_WAIT) > 0) {
      throw new LoginException("Too many failed logins; try again later");
    }
    failures.put(client, new Failures(past.count(), turn));
    return wait;
  }

  synchronized void failed(String client) {
    Failures past = failures.remove(client);
    Instant now = clock.instant();
    failures.put(
        client,
        past == null
            ? new Failures(1, now)
            : new Failures(past.count() + 1, now.isAfter(past.lastTurn()) ? now : past.lastTurn()));
    if (failures.size() > MAX_CLIENTS) {
      failures.pollFirstEntry();
    }
  }

  synchronized void succeeded(String client) {
    failures.remove(client);
  }
}
