package io.skep.server.thrift;

import io.skep.server.Services;
import io.skep.server.operation.ClientSession;
import io.skep.server.operation.OperationRunner;
import io.skep.server.operation.SessionManager;
import io.skep.server.settings.SessionSettings;
import io.skep.thrift.cli.TCLIService;
import io.skep.transport.Client;
import io.skep.transport.ThriftService;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The HiveServer2 service, as the transport sees it. */
public final class HiveServer2 implements ThriftService {
  private final Services services;
  private final SessionManager sessions;
  private final OperationRunner runner;
  private final OperationRunner.Compiler compiler;

  public HiveServer2(
      Services services,
      SessionManager sessions,
      OperationRunner runner,
      OperationRunner.Compiler compiler) {
    this.compiler = compiler;
    this.services = services;
    this.sessions = sessions;
    this.runner = runner;
  }

  @Override
  public ThriftService.Connection connect(Client client) {
    boolean tied =
        client.connected() && services.settings().get(SessionSettings.CLOSE_ON_DISCONNECT);
    TiedSessions opened = new TiedSessions(sessions);
    CliService service =
        new CliService(services, sessions, runner, compiler, client, tied ? opened::add : _ -> {});
    return new ThriftService.Connection(new TCLIService.Processor<>(service), opened::disconnect);
  }

  /** The sessions that end with the connection on which they were opened. */
  private static final class TiedSessions {
    private final SessionManager sessions;
    private final Set<ClientSession> opened = ConcurrentHashMap.newKeySet();
    private volatile boolean disconnected;

    TiedSessions(SessionManager sessions) {
      this.sessions = sessions;
    }

    void add(ClientSession session) {
      opened.removeIf(ClientSession::isClosed);
      opened.add(session);
      if (disconnected) {
        disconnect();
      }
    }

    void disconnect() {
      disconnected = true;
      String why =
          "The session was closed when its connection dropped ("
              + SessionSettings.CLOSE_ON_DISCONNECT.key()
              + ")";
      opened.forEach(session -> sessions.close(session, why));
    }
  }
}
