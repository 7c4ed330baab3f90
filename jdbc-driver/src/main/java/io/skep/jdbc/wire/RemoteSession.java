package io.skep.jdbc.wire;

import io.skep.thrift.cli.TCLIService;
import io.skep.thrift.cli.TCloseSessionReq;
import io.skep.thrift.cli.TGetInfoReq;
import io.skep.thrift.cli.TGetInfoResp;
import io.skep.thrift.cli.TGetInfoType;
import io.skep.thrift.cli.TOpenSessionReq;
import io.skep.thrift.cli.TOpenSessionResp;
import io.skep.thrift.cli.TProtocolVersion;
import io.skep.thrift.cli.TSessionHandle;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.util.StringJoiner;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.jspecify.annotations.Nullable;

/** A session on a server, and the link that it was opened on. Threads take turns to call. */
public final class RemoteSession {
  /** One or more remote calls. */
  @FunctionalInterface
  public interface Call<T> {
    T on(TCLIService.Client client) throws TException, SQLException;
  }

  private static final int DEFAULT_LOGIN_SECONDS = 30;

  private final ConnectionUrl url;
  private final InetSocketAddress server;
  private final int loginMillis;
  private final Link link;
  private final TCLIService.Client client;
  private final TSessionHandle handle;
  private final boolean skep;
  private final Lock turn = new ReentrantLock(true);
  private volatile int timeoutMillis;
  private volatile boolean closed;
  private volatile @Nullable Boolean spark;

  private RemoteSession(
      ConnectionUrl url,
      InetSocketAddress server,
      int loginMillis,
      Link link,
      TProtocolVersion version)
      throws TException, SQLException, IOException {
    this.url = url;
    this.server = server;
    this.loginMillis = loginMillis;
    this.link = link;
    client = link.newClient();
    TOpenSessionReq request = new TOpenSessionReq().setClient_protocol(version);
    request.setConfiguration(url.sessionConfiguration());
    if (url.optionIs("auth", "noSasl")) {
      request.setUsername(url.user()).setPassword(url.password());
    }
    TOpenSessionResp opened = client.OpenSession(request);
    Errors.check(opened.getStatus());
    if (Errors.present(opened.getServerProtocolVersion()).getValue()
        < TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V6.getValue()) {
      throw Errors.unsupported("A server older than Hive 0.13");
    }
    handle = Errors.present(opened.getSessionHandle());
    skep = opened.isSetConfiguration() && opened.getConfiguration().containsKey("skep.version");
    timeoutMillis = url.numberOption("socketTimeout", 0);
    link.setTimeout(timeoutMillis);
  }

  /** Opens a session on the first of the URL's servers that answers. */
  public static RemoteSession open(ConnectionUrl url, int loginSeconds) throws SQLException {
    int loginMillis =
        (int)
            Math.min(
                Integer.MAX_VALUE,
                1000L * (loginSeconds > 0 ? loginSeconds : DEFAULT_LOGIN_SECONDS));
    StringJoiner problems = new StringJoiner("; ", "Could not connect to ", "");
    Exception last = null;
    for (InetSocketAddress server : url.servers()) {
      try {
        return open(url, server, loginMillis);
      } catch (TException | IOException e) {
        problems.add(server.getHostString() + ":" + server.getPort() + ": " + Errors.describe(e));
        last = e;
      }
    }
    throw new SQLNonTransientConnectionException(problems.toString(), "08001", last);
  }

  private static RemoteSession open(ConnectionUrl url, InetSocketAddress server, int loginMillis)
      throws TException, SQLException, IOException {
    try {
      return open(url, server, loginMillis, TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10);
    } catch (TApplicationException e) {
      // A server before Hive 2.2 cannot even read a request for a version that it does not know.
      return open(url, server, loginMillis, TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V6);
    }
  }

  private static RemoteSession open(
      ConnectionUrl url, InetSocketAddress server, int loginMillis, TProtocolVersion version)
      throws TException, SQLException, IOException {
    Link link = Link.open(url, server, loginMillis);
    try {
      return new RemoteSession(url, server, loginMillis, link, version);
    } catch (TException | SQLException | IOException | RuntimeException e) {
      link.close();
      throw e;
    }
  }

  public ConnectionUrl url() {
    return url;
  }

  public TSessionHandle handle() {
    return handle;
  }

  /** Whether the server is Skep, and not Hive or Spark. */
  public boolean isSkep() {
    return skep;
  }

  public boolean isSpark() throws SQLException {
    Boolean known = spark;
    if (known == null) {
      known = !skep && info(TGetInfoType.CLI_DBMS_NAME).startsWith("Spark");
      spark = known;
    }
    return known;
  }

  public boolean isClosed() {
    return closed;
  }

  public void checkOpen() throws SQLException {
    if (closed) {
      throw new SQLNonTransientConnectionException("The connection is closed", "08003");
    }
  }

  public <T> T call(Call<T> call) throws SQLException {
    turn.lock();
    try {
      checkOpen();
      link.setTimeout(timeoutMillis);
      return call.on(client);
    } catch (TApplicationException e) {
      throw new SQLException("The server refused a call: " + e.getMessage(), "HY000", e);
    } catch (TException | IOException e) {
      abort();
      throw new SQLNonTransientConnectionException(
          "The connection to the server was lost: " + Errors.describe(e), "08S01", e);
    } finally {
      turn.unlock();
    }
  }

  /** Calls on a link of its own, for what cannot wait until a long poll ends. */
  <T> T callAside(Call<T> call) throws SQLException {
    try (Link second = Link.open(url, server, loginMillis)) {
      return call.on(second.newClient());
    } catch (TException | IOException e) {
      throw new SQLException("The server cannot be reached: " + Errors.describe(e), "HY000", e);
    }
  }

  public String info(TGetInfoType type) throws SQLException {
    TGetInfoResp reply = call(service -> service.GetInfo(new TGetInfoReq(handle, type)));
    Errors.check(reply.getStatus());
    return Errors.present(reply.getInfoValue()).getStringValue();
  }

  /** Whether the server still knows the session, and says so in time; 0 is no limit. */
  public boolean ping(int limitMillis) {
    Call<TGetInfoResp> ask =
        service -> service.GetInfo(new TGetInfoReq(handle, TGetInfoType.CLI_DBMS_NAME));
    int usual = timeoutMillis;
    turn.lock();
    try {
      timeoutMillis = limitMillis > 0 ? limitMillis : usual;
      Errors.check(call(ask).getStatus());
      return true;
    } catch (SQLException e) {
      return false;
    } finally {
      timeoutMillis = usual;
      turn.unlock();
    }
  }

  public int timeoutMillis() {
    return timeoutMillis;
  }

  public void setTimeoutMillis(int millis) {
    timeoutMillis = millis;
  }

  /** Ends the session. A server that is gone has ended it already, so this never fails. */
  public void close() {
    try {
      call(service -> service.CloseSession(new TCloseSessionReq(handle)));
    } catch (SQLException expected) {
      // See above.
    } finally {
      abort();
    }
  }

  /** Drops the link at once, which also fails a call in progress. */
  public void abort() {
    closed = true;
    link.close();
  }
}
