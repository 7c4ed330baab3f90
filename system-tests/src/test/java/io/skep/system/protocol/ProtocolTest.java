package io.skep.system.protocol;

import static io.skep.thrift.cli.TFetchOrientation.FETCH_FIRST;
import static io.skep.thrift.cli.TFetchOrientation.FETCH_NEXT;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.server.operation.QueryState;
import io.skep.server.operation.TrackedQuery;
import io.skep.system.TestServer;
import io.skep.thrift.cli.TCancelOperationReq;
import io.skep.thrift.cli.TCloseOperationReq;
import io.skep.thrift.cli.TExecuteStatementReq;
import io.skep.thrift.cli.TFetchOrientation;
import io.skep.thrift.cli.TFetchResultsReq;
import io.skep.thrift.cli.TFetchResultsResp;
import io.skep.thrift.cli.TGetOperationStatusReq;
import io.skep.thrift.cli.TGetOperationStatusResp;
import io.skep.thrift.cli.TJobExecutionStatus;
import io.skep.thrift.cli.TOpenSessionReq;
import io.skep.thrift.cli.TOperationHandle;
import io.skep.thrift.cli.TOperationState;
import io.skep.thrift.cli.TProtocolVersion;
import io.skep.thrift.cli.TSessionHandle;
import io.skep.thrift.cli.TStatus;
import io.skep.thrift.cli.TStatusCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TMessage;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What clients depend on in the HiveServer2 protocol. */
class ProtocolTest {
  private final String url = TestServer.shared().url();
  private RawClient client;

  @BeforeEach
  void open() throws TException {
    client = RawClient.open(url);
  }

  @AfterEach
  void close() {
    client.close();
  }

  @ParameterizedTest
  @CsvSource({"6, 6", "8, 8", "10, 10", "11, 10"})
  void agreesOnTheLowerVersion(int asked, int agreed) throws TException {
    try (RawClient other =
        RawClient.open(
            url,
            new TOpenSessionReq().setClient_protocol(TProtocolVersion.findByValue(asked - 1)))) {
      assertThat(other.opened().getServerProtocolVersion())
          .isEqualTo(TProtocolVersion.findByValue(agreed - 1));
      assertThat(other.opened().getConfiguration())
          .containsKey("hive.server2.thrift.resultset.default.fetch.size");
    }
  }

  @Test
  void takesAVersionFromTheFuture() throws TException {
    TOpenSessionReq future =
        new TOpenSessionReq() {
          @Override
          public void write(TProtocol out) throws TException {
            out.writeFieldBegin(new TField("client_protocol", TType.I32, (short) 1));
            out.writeI32(99);
            out.writeFieldStop();
          }
        };
    try (RawClient other = RawClient.open(url, future)) {
      assertThat(other.execute("select 1").getStatus().getStatusCode())
          .isEqualTo(TStatusCode.SUCCESS_STATUS);
    }
  }

  @Test
  void anUnknownMethodLeavesTheConnectionUsable() throws TException {
    TProtocol wire = client.calls().getOutputProtocol();
    wire.writeMessageBegin(new TMessage("GetLog", TMessageType.CALL, 7));
    wire.writeFieldStop();
    wire.getTransport().flush();

    assertThat(wire.readMessageBegin().type).isEqualTo(TMessageType.EXCEPTION);
    assertThat(TApplicationException.readFrom(wire).getType())
        .isEqualTo(TApplicationException.UNKNOWN_METHOD);
    assertThat(client.execute("select 1").getOperationHandle().isHasResultSet()).isTrue();
  }

  @Test
  void pagesEndWithAnEmptyOneAndCanStartAgain() throws TException {
    TOperationHandle query = client.execute(RawClient.numbers(5)).getOperationHandle();

    assertPage(client.fetch(query, FETCH_FIRST, 3), true, 0, 1, 2);
    assertPage(client.fetch(query, FETCH_NEXT, 3), false, 3, 4);
    assertPage(client.fetch(query, FETCH_NEXT, 3), false);
    assertPage(client.fetch(query, FETCH_FIRST, 1), true, 0);
    assertThat(client.fetch(query, TFetchOrientation.FETCH_LAST, 1).getStatus().getErrorMessage())
        .contains("FETCH_LAST is not supported");
  }

  @Test
  void aResultThatSpillsToDiskArrivesWholeAndInOrder() throws TException {
    int count = 700_000;
    TOperationHandle query = client.execute(RawClient.numbers(count)).getOperationHandle();
    List<Integer> values = new ArrayList<>();
    TFetchResultsResp page;
    do {
      page = client.fetch(query, FETCH_NEXT, 99_999);
      assertThat(page.getResults().getStartRowOffset()).isEqualTo(values.size());
      values.addAll(integers(page));
    } while (page.isHasMoreRows());

    assertThat(values.equals(IntStream.range(0, count).boxed().toList())).isTrue();
  }

  @Test
  void anEndlessResultCanBeReadAndThenClosed() throws Exception {
    TOperationHandle query =
        client.execute(RawClient.ENDLESS.replace("max(", "(")).getOperationHandle();
    TrackedQuery tracked = tracked(query);

    assertThat(integers(client.fetch(query, FETCH_NEXT, 10))).hasSize(10);
    client.calls().CloseOperation(new TCloseOperationReq(query));

    Eventually.holds(() -> assertThat(tracked.state()).isEqualTo(QueryState.CANCELED));
    assertThat(client.status(query).getStatus().getInfoMessages())
        .singleElement()
        .asString()
        .contains("Invalid OperationHandle");
  }

  @Test
  void theLogIsIncremental() throws TException {
    TFetchResultsReq log =
        new TFetchResultsReq(client.execute("select 1").getOperationHandle(), FETCH_NEXT, 100)
            .setFetchType((short) 1);

    assertThat(lines(log)).anyMatch(line -> line.startsWith("INFO  : Completed executing command"));
    assertThat(lines(log)).isEmpty();
    assertThat(lines(log.setOrientation(FETCH_FIRST))).isNotEmpty();
  }

  @Test
  void aQueryIsCanceledFromAnotherConnection() throws TException {
    TOperationHandle query = client.start(RawClient.ENDLESS);
    TGetOperationStatusResp running =
        client
            .calls()
            .GetOperationStatus(new TGetOperationStatusReq(query).setGetProgressUpdate(true));
    assertThat(running.getOperationState()).isEqualTo(TOperationState.RUNNING_STATE);
    assertThat(running.isHasResultSet()).isTrue();
    assertThat(running.getProgressUpdateResponse().getStatus())
        .isEqualTo(TJobExecutionStatus.IN_PROGRESS);

    try (RawClient other = RawClient.open(url)) {
      other.calls().CancelOperation(new TCancelOperationReq(query));
    }

    assertThat(client.await(query).getOperationState()).isEqualTo(TOperationState.CANCELED_STATE);
  }

  @Test
  void killQueryStopsAQueryAndSaysWho() throws TException {
    TOperationHandle query = client.start(RawClient.ENDLESS);

    try (RawClient other = RawClient.open(url, new TOpenSessionReq().setUsername("keeper"))) {
      other.execute("kill query '" + client.queryId(query) + "'");
    }

    assertThat(client.await(query).getErrorMessage()).contains("killed by keeper");
  }

  @ParameterizedTest
  @CsvSource({"8, CANCELED_STATE", "10, TIMEDOUT_STATE"})
  void aTimeoutIsReportedInAStateThatTheClientKnows(int version, TOperationState state)
      throws TException {
    try (RawClient other =
        RawClient.open(
            url,
            new TOpenSessionReq().setClient_protocol(TProtocolVersion.findByValue(version - 1)))) {
      TExecuteStatementReq request =
          new TExecuteStatementReq(other.session(), RawClient.ENDLESS).setQueryTimeout(2);

      TGetOperationStatusResp status = other.await(other.start(request));

      assertThat(status.getOperationState()).isEqualTo(state);
      assertThat(status.getErrorMessage()).contains("timed out after 2 seconds");
    }
  }

  @Test
  void aDroppedConnectionEndsItsSessionAndSaysSo() throws Exception {
    TrackedQuery tracked = tracked(client.start(RawClient.ENDLESS));

    client.close();

    Eventually.holds(() -> assertThat(tracked.state()).isEqualTo(QueryState.CANCELED));
    try (RawClient other = RawClient.open(url)) {
      assertThat(
              other
                  .calls()
                  .ExecuteStatement(new TExecuteStatementReq(client.session(), "select 1"))
                  .getStatus()
                  .getErrorMessage())
          .contains("Invalid SessionHandle", "its connection dropped");
    }
  }

  @Test
  void aHandleNeedsItsSecret() throws TException {
    TSessionHandle guessed = client.session().deepCopy();
    guessed.getSessionId().setSecret(new byte[16]);

    assertThat(
            client
                .calls()
                .ExecuteStatement(new TExecuteStatementReq(guessed, "select 1"))
                .getStatus()
                .getErrorMessage())
        .contains("Invalid SessionHandle");
  }

  @Test
  void errorsAreWordedAsClientsExpect() throws TException {
    TStatus status =
        client
            .calls()
            .ExecuteStatement(
                new TExecuteStatementReq(client.session(), "select * from nowhere")
                    .setRunAsync(true))
            .getStatus();

    assertThat(status.getErrorCode()).isEqualTo(10001);
    assertThat(status.getSqlState()).isEqualTo("42S02");
    assertThat(status.getErrorMessage())
        .startsWith(
            "Error while compiling statement: FAILED: SemanticException [Error 10001]: Line 1:14 Table not found");
  }

  @Test
  void anOverlayLastsForOneStatement() throws TException {
    TOperationHandle first =
        client.start(
            new TExecuteStatementReq(client.session(), "set colour")
                .setConfOverlay(Map.of("colour", "amber")));

    assertThat(lines(new TFetchResultsReq(first, FETCH_NEXT, 9))).containsExactly("colour=amber");
    assertThat(lines(new TFetchResultsReq(client.start("set colour"), FETCH_NEXT, 9)))
        .containsExactly("colour is undefined");
  }

  private TrackedQuery tracked(TOperationHandle query) throws TException {
    return TestServer.shared()
        .server()
        .services()
        .queries()
        .find(client.queryId(query))
        .orElseThrow();
  }

  private List<String> lines(TFetchResultsReq request) throws TException {
    return client
        .calls()
        .FetchResults(request)
        .getResults()
        .getColumns()
        .getFirst()
        .getStringVal()
        .getValues();
  }

  private static List<Integer> integers(TFetchResultsResp page) {
    return page.getResults().getColumns().getFirst().getI32Val().getValues();
  }

  private static void assertPage(TFetchResultsResp page, boolean hasMore, Integer... values) {
    assertThat(integers(page)).containsExactly(values);
    assertThat(page.isHasMoreRows()).isEqualTo(hasMore);
  }
}
