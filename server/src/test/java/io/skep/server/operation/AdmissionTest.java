package io.skep.server.operation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.task.Gate;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AdmissionTest {
  private static final long SMALL = 1;
  private static final long LARGE = 1L << 40;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile double memory;
  private volatile Instant now = Instant.EPOCH;
  private final Admission admission =
      new Admission(
          new Settings(
              Map.of(
                  "skep.queries.large.running",
                  "2",
                  "skep.queries.small.running",
                  "1",
                  "skep.queries.max.per.user",
                  "4")),
          () -> memory,
          () -> now);

  @AfterEach
  void stop() {
    threads.shutdownNow();
  }

  @Test
  void aSmallQueryDoesNotWaitForLargeOnes() {
    enterAtOnce("a", LARGE);
    enterAtOnce("a", LARGE);
    CompletableFuture<Gate.Turn> third = queue("a", LARGE, new Cancellation());

    enterAtOnce("a", SMALL);

    assertThat(third).isNotDone();
  }

  @Test
  void theNextTurnGoesToTheUserWithFewestRunning() {
    Gate.Turn first = enterAtOnce("greedy", LARGE);
    enterAtOnce("greedy", LARGE);
    CompletableFuture<Gate.Turn> earlier = queue("greedy", LARGE, new Cancellation());
    CompletableFuture<Gate.Turn> later = queue("modest", LARGE, new Cancellation());

    first.close();

    Gate.Turn turn = later.join();
    assertThat(earlier).isNotDone();
    turn.close();
    assertThat(earlier.join()).isNotNull();
  }

  @Test
  void aSlowQueryLeavesTheSmallLane() {
    enterAtOnce("a", SMALL);
    CompletableFuture<Gate.Turn> next = queue("a", SMALL, new Cancellation());

    now = now.plusSeconds(2);

    assertThat(next.join()).isNotNull();
  }

  @Test
  void underMemoryPressureOneLargeQueryRunsAtATime() {
    memory = 0.9;
    enterAtOnce("a", LARGE);
    CompletableFuture<Gate.Turn> next = queue("b", LARGE, new Cancellation());

    memory = 0.1;

    assertThat(next.join()).isNotNull();
  }

  @Test
  void aUsersQueueIsBoundedAndACancelFreesItsPlace() {
    enterAtOnce("a", LARGE);
    enterAtOnce("a", LARGE);
    var _ = queue("a", LARGE, new Cancellation());
    Cancellation cancellation = new Cancellation();
    CompletableFuture<Gate.Turn> last = queue("a", LARGE, cancellation);
    assertThatThrownBy(() -> enterAtOnce("a", SMALL))
        .hasMessageContaining("skep.queries.max.per.user");

    cancellation.cancel(new SkepException(ErrorCode.CANCELED, "stop"));

    assertThatThrownBy(last::join).hasMessageContaining("stop");
    enterAtOnce("a", SMALL);
  }

  private Gate.Turn enterAtOnce(String user, long bytes) {
    return admission.enter(
        user,
        bytes,
        new Cancellation(),
        () -> {
          throw new AssertionError("The query had to wait");
        });
  }

  /** Returns once the query is waiting, and fails if it never has to. */
  private CompletableFuture<Gate.Turn> queue(String user, long bytes, Cancellation cancellation) {
    CompletableFuture<Boolean> waited = new CompletableFuture<>();
    CompletableFuture<Gate.Turn> turn =
        CompletableFuture.supplyAsync(
            () -> admission.enter(user, bytes, cancellation, () -> waited.complete(true)), threads);
    assertThat(CompletableFuture.anyOf(waited, turn).join()).isEqualTo(true);
    return turn.orTimeout(1, TimeUnit.MINUTES);
  }
}
