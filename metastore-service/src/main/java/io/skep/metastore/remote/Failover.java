package io.skep.metastore.remote;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.hive.Fields;
import io.skep.thrift.metastore.ServerCalls;
import io.skep.thrift.metastore.SkepFailure;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.transport.TTransportException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs calls on the first metastore that works, and stays with it until it dies or hangs. A slow
 * call is told from a hung server by asking, on another connection, whether the server is alive.
 */
final class Failover implements AutoCloseable {
  /** A call, which may be made several times. */
  interface Call<T> {
    T run(TProtocol protocol) throws TException;
  }

  private static final Logger LOG = LoggerFactory.getLogger(Failover.class);
  private static final Duration ROUND_PAUSE = Duration.ofMillis(50);
  private static final Duration WATCH_INTERVAL = Duration.ofMillis(500);
  private static final int IDLE_LIMIT = 32;

  private final List<URI> uris;
  private final Dialer dialer;
  private final Duration patience;
  private final AtomicInteger current = new AtomicInteger();
  private final BlockingDeque<Dialer.Line> idle = new LinkedBlockingDeque<>(IDLE_LIMIT);
  private final Map<Dialer.Line, Long> busySince = new ConcurrentHashMap<>();
  private final Map<URI, Dialer.Line> probes = new ConcurrentHashMap<>();
  private final ScheduledExecutorService watchdog =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("metastore-watchdog").daemon().factory());

  @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
  Failover(Settings settings) {
    uris = settings.get(MetastoreSettings.URIS);
    dialer = new Dialer(settings);
    patience = settings.get(MetastoreSettings.RETRY_TIMEOUT);
    watchdog.scheduleWithFixedDelay(
        this::cutHungLines,
        WATCH_INTERVAL.toMillis(),
        WATCH_INTERVAL.toMillis(),
        TimeUnit.MILLISECONDS);
  }

  <T> T call(Call<T> call) {
    long firstFailure = 0;
    for (int failures = 1; ; failures++) {
      int index = current.get();
      URI uri = uris.get(index);
      try {
        return callOnce(uri, call);
      } catch (TTransportException e) {
        firstFailure = failures == 1 ? System.nanoTime() : firstFailure;
        if (watchdog.isShutdown()
            || (failures > uris.size() && System.nanoTime() - firstFailure > patience.toNanos())) {
          throw new SkepException(
              ErrorCode.METASTORE_UNAVAILABLE,
              "No metastore answers at %s: %s".formatted(uris, e.getMessage()),
              e);
        }
        if (current.compareAndSet(index, (index + 1) % uris.size()) && failures == 1) {
          LOG.warn("The metastore at {} does not answer: {}", uri, e.getMessage());
        }
        closeIdle(uri);
        if (failures % uris.size() == 0) {
          LockSupport.parkNanos(ROUND_PAUSE.toNanos());
        }
      } catch (SkepFailure e) {
        ErrorCode code =
            Arrays.stream(ErrorCode.values())
                .filter(known -> known.name().equals(e.getCode()))
                .findFirst()
                .orElse(ErrorCode.INTERNAL);
        throw new SkepException(code, Fields.text(e.getMessage()), e);
      } catch (TException e) {
        throw new SkepException(
            ErrorCode.METASTORE_UNAVAILABLE,
            "The metastore at %s failed: %s".formatted(uri, e.getMessage()),
            e);
      }
    }
  }

  @Override
  public void close() {
    watchdog.shutdownNow();
    uris.forEach(this::closeIdle);
    probes.values().forEach(Dialer.Line::close);
  }

  private <T> T callOnce(URI uri, Call<T> call) throws TException {
    Dialer.Line line = idle.pollFirst();
    for (; line != null && !line.uri().equals(uri); line = idle.pollFirst()) {
      line.close();
    }
    line = line == null ? dialer.dial(uri, false) : line;
    boolean reusable = false;
    busySince.put(line, System.nanoTime());
    try {
      T result = call.run(line.protocol());
      reusable = true;
      return result;
    } catch (SkepFailure e) {
      reusable = true;
      throw e;
    } finally {
      busySince.remove(line);
      if (!reusable || watchdog.isShutdown() || !idle.offerFirst(line)) {
        line.close();
      }
    }
  }

  private void closeIdle(URI uri) {
    for (Dialer.Line line : idle) {
      if (line.uri().equals(uri) && idle.remove(line)) {
        line.close();
      }
    }
  }

  private void cutHungLines() {
    long now = System.nanoTime();
    Set<URI> slow =
        busySince.entrySet().stream()
            .filter(busy -> now - busy.getValue() > WATCH_INTERVAL.toNanos())
            .map(busy -> busy.getKey().uri())
            .collect(Collectors.toSet());
    for (URI uri : slow) {
      if (isHung(uri)) {
        busySince.keySet().stream()
            .filter(line -> line.uri().equals(uri))
            .forEach(Dialer.Line::close);
      }
    }
  }

  private boolean isHung(URI uri) {
    Dialer.Line kept = probes.get(uri);
    try {
      Dialer.Line probe = kept == null ? dialer.dial(uri, true) : kept;
      probes.put(uri, probe);
      new ServerCalls.Client(probe.protocol()).getStatus();
      return false;
    } catch (TException | SkepException e) {
      Optional.ofNullable(probes.remove(uri)).ifPresent(Dialer.Line::close);
      // A kept line that merely broke may have outlived an earlier process at this address.
      return e instanceof TTransportException
          && (kept == null || e.getCause() instanceof SocketTimeoutException);
    }
  }
}
