package io.skep.server;

import io.skep.core.settings.Settings;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.parse.SqlParser;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.service.MetastoreServer;
import io.skep.metastore.store.SqlMetastore;
import io.skep.server.operation.OperationRunner;
import io.skep.server.operation.SessionManager;
import io.skep.server.settings.SettingsCatalog;
import io.skep.server.thrift.HiveServer2;
import io.skep.server.web.WebUi;
import io.skep.transport.security.Security;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running server: the engine, the metastore and the ports, in this process. */
public final class SkepServer implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SkepServer.class);
  private static final Duration EXPIRY_INTERVAL = Duration.ofSeconds(1);
  private static final Duration DRAIN_POLL = Duration.ofMillis(50);

  private final Parts parts;
  private final Services services;
  private final SessionManager sessions;
  private final Ports ports;
  private final Optional<String> metastoreUri;

  private SkepServer(Settings settings, Parts parts) {
    this.parts = parts;
    Thread.ofPlatform().name("skep-warm-up").daemon().start(SkepServer::loadCompiler);
    SettingsCatalog.checkServer(settings);
    Security security = Security.forSql(settings);
    services = ServiceStarter.start(settings, parts);
    ScheduledExecutorService timer = parts.add(newTimer());
    sessions = new SessionManager(settings, services.queries());
    OperationRunner runner = parts.add(new OperationRunner(services, sessions, timer));
    // Closed after the ports, so that no session opens meanwhile.
    parts.add(sessions);
    HiveServer2 service =
        new HiveServer2(
            services,
            sessions,
            runner,
            (sql, session, task) ->
                new StatementCompiler(services.forUser(session.user()))
                    .compile(sql, session, task));
    ports =
        Ports.open(
            settings,
            security,
            service,
            () -> new WebUi(services, sessions, runner.quota()),
            parts);
    metastoreUri =
        services.metastore() instanceof SqlMetastore own
                && settings.get(MetastoreSettings.PORT) >= 0
            ? Optional.of(parts.add(new MetastoreServer(settings, own, services.warehouse())).uri())
            : Optional.empty();
    expireIdleSessions(parts.add(newTimer()));
  }

  /** Starts a server, and returns once it takes connections. */
  public static SkepServer start(Settings settings) {
    Parts parts = new Parts();
    try {
      return new SkepServer(settings, parts);
    } catch (RuntimeException | Error e) {
      parts.close();
      throw e;
    }
  }

  /** A server for this process alone, which takes none of the ports that a real one uses. */
  public static SkepServer startEmbedded(Settings settings) {
    return start(
        settings.with(
            Map.of(
                "hive.server2.thrift.bind.host", "127.0.0.1",
                "hive.server2.transport.mode", "binary",
                "hive.server2.thrift.port", "0",
                "hive.server2.webui.port", "0",
                "hive.metastore.port", "-1")));
  }

  /** The URL of the binary port, or of the HTTP port if that is the only one. */
  public String jdbcUrl() {
    return ports.jdbcUrls().getFirst();
  }

  public Ports ports() {
    return ports;
  }

  /** Where other engines reach this server's metastore, unless that is a remote one. */
  public Optional<String> metastoreUri() {
    return metastoreUri;
  }

  public Services services() {
    return services;
  }

  public SessionManager sessions() {
    return sessions;
  }

  /** Refuses new work, and waits for running statements and their readers, up to the set limit. */
  public void drain() {
    sessions.startDraining();
    Duration limit = services.settings().get(ServerSettings.DRAIN_TIMEOUT);
    int running = services.queries().running().size();
    if (running > 0) {
      LOG.info("Waiting up to {} seconds for {} running statements", limit.toSeconds(), running);
    }
    Instant deadline = Instant.now().plus(limit);
    while (sessions.isBusy() && Instant.now().isBefore(deadline)) {
      LockSupport.parkNanos(DRAIN_POLL.toNanos());
    }
  }

  /** Cancels what is running, and frees everything. */
  @Override
  public void close() {
    parts.close();
  }

  /** Loads the grammar and the functions while the metastore opens, for the first statement. */
  private static void loadCompiler() {
    SqlParser.parse("select a + 1, count(*) from t where b = 'c' group by a");
    FunctionCatalog.builtIn().get("+");
  }

  /** On a timer of its own, since closing a session deletes files and must not delay timeouts. */
  @SuppressWarnings("FutureReturnValueIgnored") // The task logs its own failures.
  private void expireIdleSessions(ScheduledExecutorService timer) {
    Runnable expire =
        () -> {
          try {
            sessions.expire();
          } catch (RuntimeException e) {
            LOG.warn("Cannot expire idle sessions", e);
          }
        };
    timer.scheduleWithFixedDelay(
        expire, EXPIRY_INTERVAL.toMillis(), EXPIRY_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
  }

  private static ScheduledExecutorService newTimer() {
    ScheduledThreadPoolExecutor timer =
        new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("skep-timer").daemon().factory());
    timer.setRemoveOnCancelPolicy(true);
    timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    return timer;
  }
}
