package io.skep.server.thrift;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.server.Services;
import io.skep.server.catalog.SessionCatalog;
import io.skep.server.operation.Caller;
import io.skep.server.operation.ClientSession;
import io.skep.server.operation.OperationRunner;
import io.skep.server.operation.ProxyUsers;
import io.skep.server.operation.SessionManager;
import io.skep.server.session.Session;
import io.skep.server.session.Variables;
import io.skep.thrift.cli.TOpenSessionReq;
import io.skep.thrift.cli.TProtocolVersion;
import io.skep.transport.Client;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an OpenSession request: who the user is, and how the session starts. */
final class SessionOpener {
  private static final String PROXY_USER = "hive.server2.proxy.user";
  private static final String DATABASE = "use:database";
  private static final String SET = "set:";
  private static final String ANONYMOUS = "anonymous";
  private static final int MAX_NAME_LENGTH = 256;
  private static final TProtocolVersion OLDEST = TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V6;

  /** Apache's drivers refuse V11, although their IDL has it. */
  static final TProtocolVersion NEWEST = TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10;

  private final Services services;
  private final SessionManager sessions;
  private final OperationRunner runner;
  private final OperationRunner.Compiler compiler;

  SessionOpener(
      Services services,
      SessionManager sessions,
      OperationRunner runner,
      OperationRunner.Compiler compiler) {
    this.runner = runner;
    this.compiler = compiler;
    this.services = services;
    this.sessions = sessions;
  }

  static TProtocolVersion version(TOpenSessionReq request) {
    TProtocolVersion asked = requireNonNullElse(request.getClient_protocol(), NEWEST);
    return asked.compareTo(NEWEST) < 0 ? asked : NEWEST;
  }

  ClientSession open(TOpenSessionReq request, Client client) {
    TProtocolVersion version = version(request);
    if (version.compareTo(OLDEST) < 0) {
      throw new SkepException(
          ErrorCode.INVALID_CALL,
          "The client speaks "
              + version
              + ", which is from before Hive 0.13; Skep needs V6 or later");
    }
    Map<String, String> configuration =
        new TreeMap<>(requireNonNullElse(request.getConfiguration(), Map.of()));
    Caller caller = caller(request, client, configuration.remove(PROXY_USER));
    Session session = new Session(caller.user(), services.settings());
    ClientSession opened = sessions.open(session, caller, version.getValue() + 1);
    try {
      InitFile.run(
          services.settings(),
          sql ->
              sessions.close(
                  runner.start(opened, sql, OperationRunner.Terms.SYNCHRONOUS, compiler)));
      configure(session, configuration);
      return opened;
    } catch (RuntimeException | Error e) {
      sessions.close(opened, "The session could not start");
      throw e;
    }
  }

  private void configure(Session session, Map<String, String> configuration) {
    Variables variables = new Variables(session);
    configuration.forEach(
        (key, value) -> {
          if (!key.equals(DATABASE)) {
            variables
                .assignment(key.startsWith(SET) ? key.substring(SET.length()) : key, value)
                .run();
          } else if (!value.isEmpty() && !value.equalsIgnoreCase(session.database())) {
            session.setDatabase(
                SessionCatalog.of(session, services.forUser(session.user()))
                    .database(value.toLowerCase(Locale.ROOT))
                    .name());
          }
        });
  }

  private Caller caller(TOpenSessionReq request, Client client, @Nullable String proxied) {
    // With authentication on, the transport always carries a name.
    String name =
        Stream.of(client.user(), request.getUsername())
            .filter(given -> given != null && !given.isEmpty())
            .findFirst()
            .orElse(ANONYMOUS);
    String user = proxied == null || proxied.isEmpty() ? name : proxied;
    if (user.length() > MAX_NAME_LENGTH || user.chars().anyMatch(Character::isISOControl)) {
      throw new SkepException(
          ErrorCode.INVALID_CALL, "The user name is too long or holds a control character");
    }
    if (!user.equals(name)) {
      ProxyUsers.check(name, user, client.address(), services.settings());
    }
    return new Caller(client.user(), user, client.address());
  }
}
