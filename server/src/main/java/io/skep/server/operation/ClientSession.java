package io.skep.server.operation;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.server.session.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A session, with what the server knows of the client that holds it. */
public final class ClientSession {
  private final Handle handle;
  private final Session session;
  private final Caller caller;
  private final int protocolVersion;
  private final Instant opened = Instant.now();
  private final IdleClock idle = new IdleClock();
  private final Set<Operation> operations = ConcurrentHashMap.newKeySet();
  private volatile String application = "";
  private volatile @Nullable String closedBecause;

  ClientSession(Session session, Caller caller, int protocolVersion) {
    this.handle = new Handle(session.id(), UUID.randomUUID());
    this.session = session;
    this.caller = caller;
    this.protocolVersion = protocolVersion;
  }

  public Handle handle() {
    return handle;
  }

  public Session session() {
    return session;
  }

  public Caller caller() {
    return caller;
  }

  /** The version agreed with the client, such as 10 for V10. */
  public int protocolVersion() {
    return protocolVersion;
  }

  public Instant opened() {
    return opened;
  }

  public Duration idleTime() {
    return idle.elapsed();
  }

  public int openOperations() {
    return operations.size();
  }

  /** What the client calls itself, if it has said. */
  public String application() {
    return application;
  }

  public void setApplication(String name) {
    application = name;
  }

  public boolean isClosed() {
    return closedBecause != null;
  }

  void checkOpen() {
    String why = closedBecause;
    if (why != null) {
      throw new SkepException(ErrorCode.CANCELED, why);
    }
  }

  void markClosed(String why) {
    closedBecause = why;
  }

  IdleClock idle() {
    return idle;
  }

  Set<Operation> operations() {
    return operations;
  }
}
