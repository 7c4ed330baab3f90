package io.skep.server.thrift;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.server.command.Command;
import io.skep.server.operation.Operation;
import io.skep.server.operation.QueryState;
import io.skep.server.operation.TrackedQuery;
import io.skep.thrift.cli.TColumn;
import io.skep.thrift.cli.TFetchOrientation;
import io.skep.thrift.cli.TFetchResultsReq;
import io.skep.thrift.cli.TFetchResultsResp;
import io.skep.thrift.cli.TGetOperationStatusResp;
import io.skep.thrift.cli.TJobExecutionStatus;
import io.skep.thrift.cli.TOperationState;
import io.skep.thrift.cli.TProgressUpdateResp;
import io.skep.thrift.cli.TRowSet;
import io.skep.thrift.cli.TStringColumn;
import java.nio.ByteBuffer;
import java.util.List;

/** The calls that read an operation: its status, its rows and its log. */
final class OperationCalls {
  private static final short FETCH_LOG = 1;

  /** Clients of this version and before do not know TIMEDOUT_STATE. */
  private static final int LAST_VERSION_WITHOUT_TIMEOUT = 8;

  private OperationCalls() {}

  /** Waits a while for the statement, since JDBC clients poll without a pause. */
  static TGetOperationStatusResp status(Operation operation, boolean withProgress) {
    operation.await(operation.settings().get(ThriftSettings.LONG_POLL));
    TrackedQuery query = operation.query();
    QueryState state = operation.state();
    TGetOperationStatusResp reply =
        new TGetOperationStatusResp(Statuses.success())
            .setOperationState(toThrift(state, operation.client().protocolVersion()))
            .setHasResultSet(!operation.columns().isEmpty())
            .setOperationStarted(query.started().toEpochMilli())
            .setNumModifiedRows(Command.NO_ROW_COUNT);
    if (state.hasEnded()) {
      query.outcome().ifPresent(outcome -> describe(outcome, state, reply));
    }
    return withProgress ? reply.setProgressUpdateResponse(progress(query, state)) : reply;
  }

  static TFetchResultsResp fetch(Operation operation, TFetchResultsReq request) {
    boolean fromStart = request.getOrientation() == TFetchOrientation.FETCH_FIRST;
    if (!fromStart && request.getOrientation() != TFetchOrientation.FETCH_NEXT) {
      throw new SkepException(
          ErrorCode.INVALID_CALL,
          "The fetch type "
              + request.getOrientation()
              + " is not supported; use FETCH_NEXT or FETCH_FIRST");
    }
    Settings settings = operation.settings();
    long asked =
        request.getMaxRows() > 0
            ? request.getMaxRows()
            : settings.get(ThriftSettings.DEFAULT_FETCH_SIZE);
    int maxRows = (int) Math.max(1, Math.min(asked, settings.get(ThriftSettings.MAX_FETCH_SIZE)));
    TFetchResultsResp reply = new TFetchResultsResp(Statuses.success());
    if (request.getFetchType() == FETCH_LOG) {
      TStringColumn lines =
          new TStringColumn(operation.fetchLog(maxRows, fromStart), ByteBuffer.allocate(0));
      lines.setNulls(new byte[Math.ceilDiv(lines.getValuesSize(), Byte.SIZE)]);
      return reply
          .setHasMoreRows(false)
          .setResults(new TRowSet(0, List.of()).setColumns(List.of(TColumn.stringVal(lines))));
    }
    EncodedPage page =
        new EncodedPage(
            operation.columns().stream().map(Column::type).toList(),
            settings.get(CoreSettings.TIME_ZONE),
            maxRows);
    Operation.Fetched fetched = operation.fetch(page, fromStart);
    return reply.setHasMoreRows(fetched.hasMore()).setResults(page.toRowSet(fetched.firstRow()));
  }

  private static void describe(
      TrackedQuery.Outcome outcome, QueryState state, TGetOperationStatusResp reply) {
    reply.setOperationCompleted(outcome.ended().toEpochMilli());
    SkepException failure = outcome.failure();
    if (failure != null && state != QueryState.FINISHED) {
      reply
          .setErrorCode(failure.code().number())
          .setSqlState(failure.code().sqlState())
          .setErrorMessage(Statuses.message(failure));
    } else if (!reply.isHasResultSet()) {
      reply.setNumModifiedRows(outcome.rows());
    }
  }

  private static TOperationState toThrift(QueryState state, int protocolVersion) {
    return switch (state) {
      // Several clients take PENDING for done.
      case QUEUED, RUNNING -> TOperationState.RUNNING_STATE;
      case FINISHED -> TOperationState.FINISHED_STATE;
      case FAILED -> TOperationState.ERROR_STATE;
      case CANCELED -> TOperationState.CANCELED_STATE;
      case TIMED_OUT ->
          protocolVersion <= LAST_VERSION_WITHOUT_TIMEOUT
              ? TOperationState.CANCELED_STATE
              : TOperationState.TIMEDOUT_STATE;
    };
  }

  /** Laid out as Tez's table of vertices, which is the only layout that Beeline can print. */
  private static TProgressUpdateResp progress(TrackedQuery query, QueryState state) {
    long started = query.started().toEpochMilli();
    if (state.hasEnded()) {
      return new TProgressUpdateResp(
          List.of(), List.of(), 1, TJobExecutionStatus.NOT_AVAILABLE, "", started);
    }
    boolean queued = state == QueryState.QUEUED;
    return new TProgressUpdateResp(
        List.of(
            "VERTICES",
            "MODE",
            "STATUS",
            "TOTAL",
            "COMPLETED",
            "RUNNING",
            "PENDING",
            "FAILED",
            "KILLED"),
        List.of(
            List.of(
                "Query",
                "skep",
                state.name(),
                "1",
                "0",
                queued ? "0" : "1",
                queued ? "1" : "0",
                "0",
                "0")),
        query.monitor().progress(),
        TJobExecutionStatus.IN_PROGRESS,
        state.name(),
        started);
  }
}
