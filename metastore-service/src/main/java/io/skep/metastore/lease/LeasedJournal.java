package io.skep.metastore.lease;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.catalog.WriteJournal.Intent;
import io.skep.core.catalog.WriteJournal.Lease;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.Cancellation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The holder's half of the write journal: it waits for leases and keeps them alive. */
public final class LeasedJournal implements WriteJournal, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(LeasedJournal.class);
  private static final long LONGEST_PAUSE_MILLIS = 32;
  private static final int RENEWALS_PER_TIMEOUT = 5;

  private final Leases leases;
  private final Duration timeout;
  private final Set<Hold> holds = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService renewer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("lease-renewer").daemon().factory());
  private volatile CountDownLatch nextRelease = new CountDownLatch(1);

  @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
  public LeasedJournal(Leases leases, Duration timeout) {
    this.leases = leases;
    this.timeout = timeout;
    long period = Math.max(1, timeout.toMillis() / RENEWALS_PER_TIMEOUT);
    renewer.scheduleWithFixedDelay(this::renewAll, period, period, TimeUnit.MILLISECONDS);
  }

  @Override
  public Lease share(Set<TableName> tables, Cancellation cancellation) {
    return await(new Hold(tables, false), cancellation);
  }

  @Override
  public Lease exclude(Set<TableName> tables, Cancellation cancellation) {
    return await(new Hold(tables, true), cancellation);
  }

  @Override
  public void record(Lease lease, Intent intent) {
    leases.record(((Hold) lease).token, intent);
  }

  @Override
  public void finish(Lease lease, String intentId, List<CatalogChange> changes) {
    Hold hold = (Hold) lease;
    if (hold.tables.isEmpty()) {
      throw new IllegalArgumentException("A change needs a lease on at least one name");
    }
    leases.finish(hold.token, intentId, changes);
  }

  @Override
  public List<Intent> unfinished() {
    return leases.unfinished();
  }

  @Override
  public void close() {
    renewer.shutdownNow();
    holds.forEach(Hold::close);
  }

  private Lease await(Hold hold, Cancellation cancellation) {
    if (hold.tables.isEmpty()) {
      return hold;
    }
    holds.add(hold);
    try {
      // A release in this process is noticed at once, and one elsewhere by asking again.
      for (long pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
        cancellation.check();
        CountDownLatch release = nextRelease;
        if (hold.tryAcquire()) {
          return hold;
        }
        boolean _ = release.await(pause, TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException e) {
      hold.close();
      Thread.currentThread().interrupt();
      throw new SkepException(
          ErrorCode.CANCELED, "Interrupted while waiting for " + hold.tables, e);
    } catch (RuntimeException e) {
      hold.close();
      throw e;
    }
  }

  private void renewAll() {
    try {
      renew(List.copyOf(holds));
    } catch (RuntimeException e) {
      LOG.warn("Could not renew leases: {}", e.getMessage());
    }
  }

  private void renew(List<Hold> due) {
    if (!due.isEmpty()) {
      long asked = System.nanoTime();
      Set<String> held =
          Set.copyOf(leases.renew(due.stream().map(hold -> hold.token).toList(), timeout));
      due.stream().filter(hold -> held.contains(hold.token)).forEach(hold -> hold.renewed = asked);
    }
  }

  private final class Hold implements Lease {
    private final String token = UUID.randomUUID().toString();
    private final Set<TableName> tables;
    private final boolean exclusive;
    private List<Intent> unfinished = List.of();
    private volatile long renewed = System.nanoTime();

    Hold(Set<TableName> tables, boolean exclusive) {
      this.tables = Set.copyOf(tables);
      this.exclusive = exclusive;
    }

    boolean tryAcquire() {
      Optional<List<Intent>> granted = leases.acquire(token, tables, exclusive, timeout);
      granted.ifPresent(intents -> unfinished = intents);
      return granted.isPresent();
    }

    @Override
    public List<Intent> unfinished() {
      return unfinished;
    }

    @Override
    public void check() {
      // While half of the timeout remains, nobody can have taken the lease or be about to.
      long before = renewed;
      if (!tables.isEmpty() && System.nanoTime() - before > timeout.toNanos() / 2) {
        renew(List.of(this));
        if (renewed == before) {
          throw SqlLeases.lost();
        }
      }
    }

    @Override
    public void close() {
      if (!holds.remove(this)) {
        return;
      }
      try {
        leases.release(token);
      } catch (SkepException e) {
        LOG.warn("Could not release a lease on {}, which will expire: {}", tables, e.getMessage());
      }
      CountDownLatch released = nextRelease;
      nextRelease = new CountDownLatch(1);
      released.countDown();
    }
  }
}
