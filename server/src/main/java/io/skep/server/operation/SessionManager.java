package io.skep.server.operation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import io.skep.server.session.Session;
import io.skep.server.settings.SessionSettings;
import io.skep.transport.security.SecuritySettings;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens, finds, expires and closes sessions and their operations. Safe for use by many threads. */
public final class SessionManager implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SessionManager.class);
  private static final int MAX_OPERATIONS_PER_SESSION = 10_000;
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(30);

  /** While the server drains, a client that has called this lately is taken to be still reading. */
  private static final Duration READING = Duration.ofSeconds(2);

  private final Settings settings;
  private final QueryTracker queries;
  private final boolean authenticates;
  private final HandleTable<ClientSession> sessions = new HandleTable<>("SessionHandle");
  private final HandleTable<Operation> operations = new HandleTable<>("OperationHandle");
  private volatile boolean draining;

  public SessionManager(Settings settings, QueryTracker queries) {
    this.settings = settings;
    this.queries = queries;
    this.authenticates = SecuritySettings.authenticates(settings);
  }

  public synchronized ClientSession open(Session session, Caller caller, int protocolVersion) {
    checkAccepting();
    checkLimit(SessionSettings.MAX_SESSIONS, "The server", _ -> true);
    checkLimit(
        SessionSettings.MAX_SESSIONS_PER_USER,
        "User " + caller.user(),
        other -> other.user().equals(caller.user()));
    checkLimit(
        SessionSettings.MAX_SESSIONS_PER_ADDRESS,
        "This address",
        other -> other.address().equals(caller.address()));
    ClientSession client = new ClientSession(session, caller, protocolVersion);
    sessions.add(client.handle(), caller.login(), client);
    return client;
  }

  /** The session, if the handle is right and this login opened it. */
  public ClientSession session(Handle handle, @Nullable String login) {
    ClientSession client = sessions.get(handle, proven(login));
    client.idle().touch();
    return client;
  }

  /** The operation, if the handle is right and this login opened it. */
  public Operation operation(Handle handle, @Nullable String login) {
    Operation operation = operations.get(handle, proven(login));
    operation.idle().touch();
    operation.client().idle().touch();
    return operation;
  }

  public List<ClientSession> sessions() {
    return sessions.values();
  }

  public int openOperations() {
    return operations.size();
  }

  /** Stops the session's statements, waits for them, and frees all that it holds. */
  public void close(ClientSession client, String why) {
    if (!sessions.remove(client.handle(), why)) {
      return;
    }
    client.markClosed(why);
    client.operations().forEach(operation -> close(operation, why));
    List<TrackedQuery> running =
        queries.running().stream()
            .filter(query -> query.sessionId().equals(client.session().id()))
            .toList();
    try {
      running.forEach(query -> query.cancel(why));
      running.forEach(query -> query.awaitEnd(STOP_PATIENCE));
    } finally {
      client.session().close();
    }
  }

  /** Closes an operation at its client's wish. */
  public void close(Operation operation) {
    close(operation, null);
  }

  /** Closes what has been idle for too long. */
  public void expire() {
    Set<UUID> busy =
        queries.running().stream().map(TrackedQuery::sessionId).collect(Collectors.toSet());
    Duration operationLimit = settings.get(SessionSettings.IDLE_OPERATION);
    for (Operation operation : operations.values()) {
      if (!operation.query().state().hasEnded()) {
        operation.idle().touch();
      } else if (operation.idle().exceeds(operationLimit)) {
        close(operation, expired("The operation", SessionSettings.IDLE_OPERATION));
      }
    }
    Duration sessionLimit = settings.get(SessionSettings.IDLE_SESSION);
    for (ClientSession client : sessions.values()) {
      if (busy.contains(client.session().id())) {
        client.idle().touch();
      } else if (client.idle().exceeds(sessionLimit)) {
        LOG.info("Closing the idle session {} of {}", client.handle(), client.caller().user());
        close(client, expired("The session", SessionSettings.IDLE_SESSION));
      }
    }
  }

  /** Refuses new sessions and statements from now on. */
  public void startDraining() {
    draining = true;
  }

  public boolean isDraining() {
    return draining;
  }

  /** Whether a statement is running, or a client is reading a result. */
  public boolean isBusy() {
    return !queries.running().isEmpty()
        || operations.values().stream().anyMatch(operation -> !operation.idle().exceeds(READING));
  }

  @Override
  public void close() {
    String why = "The server is stopping";
    startDraining();
    queries.running().forEach(query -> query.cancel(why));
    sessions().forEach(client -> close(client, why));
  }

  void checkAccepting() {
    if (draining) {
      throw new SkepException(
          ErrorCode.SERVER_STOPPING, "The server is stopping, and takes no new work");
    }
  }

  void add(Operation operation) {
    ClientSession client = operation.client();
    if (client.openOperations() >= MAX_OPERATIONS_PER_SESSION) {
      throw new SkepException(
          ErrorCode.OUT_OF_RESOURCES,
          "The session has %d open statements; close some".formatted(MAX_OPERATIONS_PER_SESSION));
    }
    operations.add(operation.handle(), client.caller().login(), operation);
    client.operations().add(operation);
    if (client.isClosed()) {
      close(operation);
      client.checkOpen();
    }
  }

  private void close(Operation operation, @Nullable String why) {
    operations.remove(operation.handle(), why);
    operation.client().operations().remove(operation);
    operation.close(requireNonNullElse(why, "The client closed the operation"));
  }

  private @Nullable String proven(@Nullable String login) {
    return authenticates ? requireNonNull(login) : null;
  }

  private String expired(String what, Setting<Duration> limit) {
    return "%s expired after it was idle for %s (%s)"
        .formatted(what, settings.find(limit.key()).orElse(limit.defaultText()), limit.key());
  }

  private void checkLimit(Setting<Integer> setting, String whose, Predicate<Caller> counts) {
    int limit = settings.get(setting);
    if (limit > 0
        && sessions.size() >= limit
        && sessions().stream().map(ClientSession::caller).filter(counts).count() >= limit) {
      throw new SkepException(
          ErrorCode.OUT_OF_RESOURCES,
          "%s already has %d open sessions (%s)".formatted(whose, limit, setting.key()));
    }
  }
}
