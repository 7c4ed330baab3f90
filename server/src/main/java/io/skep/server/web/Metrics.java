package io.skep.server.web;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.skep.server.Services;
import io.skep.server.operation.QueryState;
import io.skep.server.operation.ResultQuota;
import io.skep.server.operation.SessionManager;
import io.skep.server.operation.TrackedQuery;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The server's figures, for Prometheus. No label holds a user's text. */
final class Metrics implements AutoCloseable {
  private static final Duration[] BUCKETS =
      LongStream.of(10, 50, 250, 1_000, 5_000, 30_000, 300_000, 3_600_000)
          .mapToObj(Duration::ofMillis)
          .toArray(Duration[]::new);

  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final JvmGcMetrics collections = new JvmGcMetrics();
  private final Map<QueryState, Timer> durations = new EnumMap<>(QueryState.class);

  Metrics(Services services, SessionManager sessions, ResultQuota results, MetastoreHealth health) {
    for (QueryState state : QueryState.values()) {
      String label = state.name().toLowerCase(Locale.ROOT);
      if (state.hasEnded()) {
        durations.put(
            state,
            Timer.builder("skep.query.duration")
                .description("Statements that have ended")
                .tag("state", label)
                .serviceLevelObjectives(BUCKETS)
                .register(registry));
      } else {
        Gauge.builder("skep.queries", () -> services.queries().count(state))
            .description("Statements that have not ended")
            .tag("state", label)
            .register(registry);
      }
    }
    gauge("skep.sessions", "Open sessions", () -> sessions.sessions().size());
    gauge("skep.operations", "Statements that clients have not closed", sessions::openOperations);
    gauge(
        "skep.results.bytes", "What open results take, in memory and on disk", results::usedBytes);
    gauge(
        "skep.engine.memory.ratio",
        "The share of the engine's memory in use",
        services.engine()::memoryPressure);
    gauge("skep.metastore.up", "1 if the metastore answers", () -> health.check().up() ? 1 : 0);
    List.of(
            collections,
            new JvmMemoryMetrics(),
            new JvmThreadMetrics(),
            new FileDescriptorMetrics(),
            new ProcessorMetrics(),
            new UptimeMetrics())
        .forEach(binder -> binder.bindTo(registry));
  }

  void record(TrackedQuery query, TrackedQuery.Outcome outcome) {
    requireNonNull(durations.get(outcome.state()))
        .record(Duration.between(query.started(), outcome.ended()));
  }

  String scrape() {
    return registry.scrape();
  }

  @Override
  public void close() {
    collections.close();
    registry.close();
  }

  private void gauge(String name, String description, Supplier<Number> value) {
    Gauge.builder(name, value).description(description).register(registry);
  }
}
