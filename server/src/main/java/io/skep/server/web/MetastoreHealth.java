package io.skep.server.web;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Database;
import io.skep.server.settings.Secrets;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Whether the metastore answers. However many ask, it is called at most once a second. */
final class MetastoreHealth {
  private static final Duration FRESH = Duration.ofSeconds(1);
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  /** The outcome of one call, and how long it took. */
  record Status(boolean up, long millis, @Nullable String problem) {}

  private final Catalog catalog;
  private @Nullable CompletableFuture<Status> latest;
  private Instant asked = Instant.MIN;

  MetastoreHealth(Catalog catalog) {
    this.catalog = catalog;
  }

  Status check() {
    Status silent =
        new Status(
            false, PATIENCE.toMillis(), "No answer within " + PATIENCE.toSeconds() + " seconds");
    return current()
        .copy()
        .completeOnTimeout(silent, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  private synchronized CompletableFuture<Status> current() {
    Instant now = Instant.now();
    if (latest == null || (latest.isDone() && asked.plus(FRESH).isBefore(now))) {
      asked = now;
      latest =
          CompletableFuture.supplyAsync(
              this::call, Thread.ofPlatform().name("skep-health").daemon()::start);
    }
    return latest;
  }

  private Status call() {
    Instant start = Instant.now();
    String problem = null;
    try {
      catalog.findDatabase(Database.DEFAULT_NAME);
    } catch (RuntimeException e) {
      problem = Secrets.mask(String.valueOf(e.getMessage()));
    }
    return new Status(problem == null, Duration.between(start, Instant.now()).toMillis(), problem);
  }
}
