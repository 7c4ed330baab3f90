package io.skep.server.web;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import io.skep.server.Services;
import io.skep.server.command.Command;
import io.skep.server.operation.Caller;
import io.skep.server.operation.ClientSession;
import io.skep.server.operation.QueryState;
import io.skep.server.operation.ResultQuota;
import io.skep.server.operation.SessionManager;
import io.skep.server.operation.TrackedQuery;
import io.skep.server.settings.Secrets;
import io.skep.server.settings.SettingsCatalog;
import io.skep.transport.security.SecuritySettings;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the pages show, as records that become JSON. Times are in milliseconds. */
final class Views {
  private static final int SUMMARY_LENGTH = 300;

  record Overview(
      @Nullable String user,
      boolean draining,
      long uptime,
      long running,
      long queued,
      int sessions,
      long resultBytes,
      double engineMemory,
      MetastoreHealth.Status metastore) {}

  record QuerySummary(
      String id,
      String user,
      String database,
      QueryState state,
      double progress,
      long started,
      long elapsed,
      long rows,
      String text) {}

  record QueryDetail(
      QuerySummary summary,
      String text,
      String session,
      String address,
      @Nullable String error,
      String plan,
      String profile,
      List<String> log) {}

  record SessionView(
      String id,
      String user,
      String address,
      String application,
      String database,
      long opened,
      long idle,
      int operations) {}

  record SettingView(String key, String value, boolean changed, String description) {}

  private final Services services;
  private final SessionManager sessions;
  private final ResultQuota results;
  private final MetastoreHealth health;
  private final Instant started = Instant.now();

  Views(Services services, SessionManager sessions, ResultQuota results, MetastoreHealth health) {
    this.services = services;
    this.sessions = sessions;
    this.results = results;
    this.health = health;
  }

  Overview overview(String user) {
    return new Overview(
        SecuritySettings.authenticates(services.settings()) ? user : null,
        sessions.isDraining(),
        Duration.between(started, Instant.now()).toMillis(),
        services.queries().count(QueryState.RUNNING),
        services.queries().count(QueryState.QUEUED),
        sessions.sessions().size(),
        results.usedBytes(),
        services.engine().memoryPressure(),
        health.check());
  }

  List<QuerySummary> queries(String user) {
    Predicate<Caller> visible = services.visibleTo(user);
    return services.queries().all().stream()
        .filter(query -> visible.test(query.caller()))
        .map(Views::summary)
        .toList();
  }

  static QueryDetail detail(TrackedQuery query) {
    return new QueryDetail(
        summary(query),
        query.text(),
        query.sessionId().toString(),
        query.caller().address().getHostAddress(),
        query
            .outcome()
            .map(TrackedQuery.Outcome::failure)
            .map(failure -> Secrets.mask(failure.getMessage()))
            .orElse(null),
        Secrets.mask(query.monitor().plan()),
        Secrets.mask(query.monitor().profile()),
        query.log().lines());
  }

  List<SessionView> sessions(String user) {
    Predicate<Caller> visible = services.visibleTo(user);
    return sessions.sessions().stream()
        .filter(client -> visible.test(client.caller()))
        .sorted(Comparator.comparing(ClientSession::opened).reversed())
        .map(
            client ->
                new SessionView(
                    client.session().id().toString(),
                    client.caller().user(),
                    client.caller().address().getHostAddress(),
                    client.application(),
                    client.session().database(),
                    client.opened().toEpochMilli(),
                    client.idleTime().toMillis(),
                    client.openOperations()))
        .toList();
  }

  /** No more than {@code SET -v} shows to any user. */
  List<SettingView> settings() {
    Settings settings = services.settings();
    SortedSet<String> keys = new TreeSet<>(SettingsCatalog.declared().keySet());
    keys.addAll(settings.values().keySet());
    return keys.stream()
        .map(
            key ->
                new SettingView(
                    key,
                    Secrets.visibleValue(key, settings).orElse(Secrets.MASK),
                    settings.find(key).isPresent(),
                    Optional.ofNullable(SettingsCatalog.declared().get(key))
                        .map(Setting::description)
                        .orElse("")))
        .toList();
  }

  private static QuerySummary summary(TrackedQuery query) {
    String text = query.text();
    return new QuerySummary(
        query.id(),
        query.caller().user(),
        query.database(),
        query.state(),
        query.monitor().progress(),
        query.started().toEpochMilli(),
        query.elapsed().toMillis(),
        query.outcome().map(TrackedQuery.Outcome::rows).orElse(Command.NO_ROW_COUNT),
        text.substring(0, Math.min(text.length(), SUMMARY_LENGTH)));
  }
}
