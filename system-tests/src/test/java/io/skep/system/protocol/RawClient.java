package io.skep.system.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.thrift.cli.TCLIService;
import io.skep.thrift.cli.TExecuteStatementReq;
import io.skep.thrift.cli.TExecuteStatementResp;
import io.skep.thrift.cli.TFetchOrientation;
import io.skep.thrift.cli.TFetchResultsReq;
import io.skep.thrift.cli.TFetchResultsResp;
import io.skep.thrift.cli.TGetOperationStatusReq;
import io.skep.thrift.cli.TGetOperationStatusResp;
import io.skep.thrift.cli.TGetQueryIdReq;
import io.skep.thrift.cli.TOpenSessionReq;
import io.skep.thrift.cli.TOpenSessionResp;
import io.skep.thrift.cli.TOperationHandle;
import io.skep.thrift.cli.TOperationState;
import io.skep.thrift.cli.TSessionHandle;
import java.net.URI;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.THttpClient;
import org.apache.thrift.transport.TSocket;
import org.apache.thrift.transport.TTransport;

/** A session through Thrift's generated client, for what JDBC hides. */
public final class RawClient implements AutoCloseable {
  private static final String THOUSAND = "(select posexplode(split(space(999), ' ')) as (i, s))";

  /** A query that runs until it is stopped. */
  public static final String ENDLESS =
      "select max(a.i ^ b.i ^ c.i ^ d.i ^ e.i) from %1$s a, %1$s b, %1$s c, %1$s d, %1$s e"
          .formatted(THOUSAND);

  private final TTransport transport;
  private final TCLIService.Client calls;
  private final TOpenSessionResp opened;

  private RawClient(TTransport transport, TOpenSessionReq request) throws TException {
    this.transport = transport;
    transport.open();
    this.calls = new TCLIService.Client(new TBinaryProtocol(transport));
    this.opened = calls.OpenSession(request);
  }

  /**
   * A query for the numbers from 0 up to the count (at most a million), in order, as column {@code
   * i}.
   */
  public static String numbers(int count) {
    return "select i from (select a.i * 1000 + b.i i from %1$s a, %1$s b) n where i < %2$d order by i"
        .formatted(THOUSAND, count);
  }

  public static RawClient open(String url) throws TException {
    return open(url, new TOpenSessionReq());
  }

  public static RawClient open(String url, TOpenSessionReq request) throws TException {
    return new RawClient(new TSocket("127.0.0.1", address(url).getPort()), request);
  }

  public static RawClient overHttp(String url, String user, String password) throws TException {
    THttpClient http =
        new THttpClient("http://127.0.0.1:" + address(url).getPort() + "/cliservice/");
    http.setCustomHeader("Authorization", Http.basic(user, password));
    return new RawClient(http, new TOpenSessionReq());
  }

  public static URI address(String url) {
    return URI.create(url.substring("jdbc:".length()));
  }

  public TCLIService.Client calls() {
    return calls;
  }

  public TOpenSessionResp opened() {
    return opened;
  }

  public TSessionHandle session() {
    return opened.getSessionHandle();
  }

  public TExecuteStatementResp execute(String sql) throws TException {
    return calls.ExecuteStatement(new TExecuteStatementReq(session(), sql));
  }

  public TOperationHandle start(String sql) throws TException {
    return start(new TExecuteStatementReq(session(), sql));
  }

  public TOperationHandle start(TExecuteStatementReq request) throws TException {
    TExecuteStatementResp reply = calls.ExecuteStatement(request.setRunAsync(true));
    assertThat(reply.getStatus().getErrorMessage()).isNull();
    return reply.getOperationHandle();
  }

  public TGetOperationStatusResp status(TOperationHandle operation) throws TException {
    return calls.GetOperationStatus(new TGetOperationStatusReq(operation));
  }

  public TGetOperationStatusResp await(TOperationHandle operation) throws TException {
    TGetOperationStatusResp status;
    do {
      status = status(operation);
    } while (status.getOperationState() == TOperationState.RUNNING_STATE);
    return status;
  }

  public TFetchResultsResp fetch(TOperationHandle operation, TFetchOrientation from, int rows)
      throws TException {
    return calls.FetchResults(new TFetchResultsReq(operation, from, rows));
  }

  public String queryId(TOperationHandle operation) throws TException {
    return calls.GetQueryId(new TGetQueryIdReq(operation)).getQueryId();
  }

  /** Drops the connection, without closing the session. */
  @Override
  public void close() {
    transport.close();
  }
}
