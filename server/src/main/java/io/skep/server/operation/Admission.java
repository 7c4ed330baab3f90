package io.skep.server.operation;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.task.Gate;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/**
 * Shares the engine. Small and large queries wait in separate lanes, so a small one never waits for
 * a large one. In each lane the next turn goes to the user who has the fewest running, and among
 * equals to the longest waiting. Safe for use by many threads.
 */
final class Admission {
  /** A query that was taken for small gives up its place in that lane after this long. */
  private static final Duration SMALL_TIME = Duration.ofSeconds(1);

  /** Time and memory change with no event, so those who wait look again this often. */
  private static final Duration RECHECK = Duration.ofMillis(100);

  private static final class Ticket {
    private final String user;
    private final boolean small;
    private final CompletableFuture<Boolean> called = new CompletableFuture<>();
    private Instant started = Instant.MAX;

    Ticket(String user, boolean small) {
      this.user = user;
      this.small = small;
    }
  }

  private final Settings settings;
  private final int smallSlots;
  private final int largeSlots;
  private final double memoryShare;
  private final DoubleSupplier memoryPressure;
  private final InstantSource clock;
  private final Set<Ticket> waiting = new LinkedHashSet<>();
  private final Set<Ticket> running = new HashSet<>();

  Admission(Settings settings, DoubleSupplier memoryPressure, InstantSource clock) {
    this.settings = settings;
    this.smallSlots = Math.max(1, settings.get(OperationSettings.SMALL_SLOTS));
    this.largeSlots = Math.max(1, settings.get(OperationSettings.LARGE_SLOTS));
    this.memoryShare = settings.get(OperationSettings.MEMORY_PERCENT) / 100.0;
    this.memoryPressure = memoryPressure;
    this.clock = clock;
  }

  /** Waits for a turn. {@code onWait} runs if there is none at once. */
  Gate.Turn enter(String user, long inputBytes, Cancellation cancellation, Runnable onWait) {
    Ticket ticket = new Ticket(user, inputBytes <= settings.get(OperationSettings.SMALL_INPUT));
    enqueue(ticket);
    try (var _ = cancellation.onCancel(() -> ticket.called.complete(false))) {
      if (!ticket.called.isDone()) {
        onWait.run();
      }
      while (!ticket.called.isDone()) {
        Waits.await(ticket.called, RECHECK);
        recheck(ticket);
      }
      cancellation.check();
      return () -> leave(ticket);
    } catch (RuntimeException | Error e) {
      leave(ticket);
      throw e;
    }
  }

  private synchronized void enqueue(Ticket ticket) {
    checkRoom(waiting.size() + running.size(), OperationSettings.QUEUE, "The server");
    long own =
        Stream.concat(waiting.stream(), running.stream())
            .filter(other -> other.user.equals(ticket.user))
            .count();
    checkRoom(own, OperationSettings.QUEUE_PER_USER, "User " + ticket.user);
    waiting.add(ticket);
    dispatch();
  }

  private void checkRoom(long count, Setting<Integer> limit, String whose) {
    if (count >= settings.get(limit)) {
      throw new SkepException(
          ErrorCode.OUT_OF_RESOURCES,
          "%s already has %d queries running or waiting (%s); try again later"
              .formatted(whose, count, limit.key()));
    }
  }

  private synchronized void recheck(Ticket ticket) {
    // One waiter looks on behalf of all.
    if (!waiting.isEmpty() && waiting.iterator().next() == ticket) {
      dispatch();
    }
  }

  private synchronized void leave(Ticket ticket) {
    waiting.remove(ticket);
    running.remove(ticket);
    dispatch();
  }

  private void dispatch() {
    Instant now = clock.instant();
    Instant young = now.minus(SMALL_TIME);
    long small =
        running.stream().filter(ticket -> ticket.small && ticket.started.isAfter(young)).count();
    long large = running.size() - small;
    while (small < smallSlots && callNext(true, now)) {
      small++;
    }
    while (large < largeSlots
        && anyLargeWaits()
        && (large == 0 || memoryPressure.getAsDouble() < memoryShare)
        && callNext(false, now)) {
      large++;
    }
  }

  private boolean anyLargeWaits() {
    return waiting.stream().anyMatch(ticket -> !ticket.small);
  }

  private boolean callNext(boolean small, Instant now) {
    Map<String, Integer> shares = new HashMap<>();
    running.forEach(ticket -> shares.merge(ticket.user, 1, Integer::sum));
    Optional<Ticket> next =
        waiting.stream()
            .filter(ticket -> ticket.small == small)
            .min(Comparator.comparingInt(ticket -> shares.getOrDefault(ticket.user, 0)));
    next.ifPresent(
        ticket -> {
          waiting.remove(ticket);
          running.add(ticket);
          ticket.started = now;
          ticket.called.complete(true);
        });
    return next.isPresent();
  }
}
