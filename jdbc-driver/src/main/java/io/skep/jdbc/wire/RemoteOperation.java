package io.skep.jdbc.wire;

import io.skep.thrift.cli.TCancelOperationReq;
import io.skep.thrift.cli.TCloseOperationReq;
import io.skep.thrift.cli.TColumnDesc;
import io.skep.thrift.cli.TExecuteStatementReq;
import io.skep.thrift.cli.TExecuteStatementResp;
import io.skep.thrift.cli.TFetchOrientation;
import io.skep.thrift.cli.TFetchResultsReq;
import io.skep.thrift.cli.TGetOperationStatusReq;
import io.skep.thrift.cli.TGetOperationStatusResp;
import io.skep.thrift.cli.TGetResultSetMetadataReq;
import io.skep.thrift.cli.TGetResultSetMetadataResp;
import io.skep.thrift.cli.TOperationHandle;
import io.skep.thrift.cli.TStatus;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A statement or catalog request that a server has accepted. */
public final class RemoteOperation {
  private static final short LOG = 1;
  private static final int LOG_LINES_PER_FETCH = 1000;

  private final RemoteSession session;
  private final TOperationHandle handle;
  private boolean hasResults;
  private long changedRows;

  private RemoteOperation(RemoteSession session, TOperationHandle handle) {
    this.session = session;
    this.handle = handle;
    this.hasResults = handle.isHasResultSet();
  }

  /** The operation that a reply names, if the reply is a success. */
  public static RemoteOperation of(
      RemoteSession session, @Nullable TStatus status, @Nullable TOperationHandle handle)
      throws SQLException {
    Errors.check(status);
    return new RemoteOperation(session, Errors.present(handle));
  }

  public static RemoteOperation execute(RemoteSession session, String sql, int timeoutSeconds)
      throws SQLException {
    TExecuteStatementReq request =
        new TExecuteStatementReq(session.handle(), sql)
            .setRunAsync(true)
            .setQueryTimeout(timeoutSeconds);
    TExecuteStatementResp reply = session.call(client -> client.ExecuteStatement(request));
    return of(session, reply.getStatus(), reply.getOperationHandle());
  }

  /** Runs a statement to its end, for its effect alone. */
  public static void run(RemoteSession session, String sql) throws SQLException {
    RemoteOperation operation = execute(session, sql, 0);
    try {
      operation.await();
    } finally {
      operation.close();
    }
  }

  /** Returns when the operation has finished. */
  public void await() throws SQLException {
    boolean finished = false;
    while (!finished) {
      finished = poll(null);
    }
  }

  /** Waits for the server's next report. True means finished; a failure is thrown. */
  public boolean poll(@Nullable DoubleConsumer progress) throws SQLException {
    TGetOperationStatusReq request =
        new TGetOperationStatusReq(handle).setGetProgressUpdate(progress != null);
    TGetOperationStatusResp reply = session.call(client -> client.GetOperationStatus(request));
    Errors.check(reply.getStatus());
    if (progress != null && reply.isSetProgressUpdateResponse()) {
      progress.accept(reply.getProgressUpdateResponse().getProgressedPercentage());
    }
    if (reply.isSetHasResultSet()) {
      hasResults = reply.isHasResultSet();
    }
    changedRows = Math.max(0, reply.getNumModifiedRows());
    String reason = reply.getErrorMessage();
    switch (Errors.present(reply.getOperationState())) {
      case FINISHED_STATE:
        return true;
      case INITIALIZED_STATE:
      case PENDING_STATE:
      case RUNNING_STATE:
        return false;
      case CANCELED_STATE:
      case CLOSED_STATE:
        throw Errors.of(reason == null ? "The query was cancelled" : reason, "HY008", 0);
      case TIMEDOUT_STATE:
        throw Errors.of(reason == null ? "The query timed out" : reason, "HYT00", 0);
      default:
        throw Errors.of(reason, reply.getSqlState(), reply.getErrorCode());
    }
  }

  public boolean hasResults() {
    return hasResults;
  }

  public long changedRows() {
    return changedRows;
  }

  public List<TColumnDesc> columns() throws SQLException {
    TGetResultSetMetadataResp reply =
        session.call(client -> client.GetResultSetMetadata(new TGetResultSetMetadataReq(handle)));
    Errors.check(reply.getStatus());
    return reply.isSetSchema()
        ? Errors.present(reply.getSchema().getColumns())
        : Collections.emptyList();
  }

  public RowBatch fetch(int maxRows) throws SQLException {
    return fetch(new TFetchResultsReq(handle, TFetchOrientation.FETCH_NEXT, maxRows));
  }

  /** The lines that the operation has logged since this was last called. */
  public List<String> newLogLines() throws SQLException {
    TFetchResultsReq request =
        new TFetchResultsReq(handle, TFetchOrientation.FETCH_NEXT, LOG_LINES_PER_FETCH)
            .setFetchType(LOG);
    List<String> lines = new ArrayList<>();
    RowBatch batch;
    do {
      batch = fetch(request);
      for (int row = 0; row < batch.size(); row++) {
        lines.add(batch.column(0).text(row));
      }
    } while (batch.size() == LOG_LINES_PER_FETCH);
    return lines;
  }

  /**
   * May be called by any thread, while another one polls. It does nothing once the work is done.
   */
  public void cancel() throws SQLException {
    session.callAside(client -> client.CancelOperation(new TCancelOperationReq(handle)));
  }

  /** Frees the operation. If the server has forgotten it or is gone, it is free already. */
  public void close() {
    try {
      session.call(client -> client.CloseOperation(new TCloseOperationReq(handle)));
    } catch (SQLException expected) {
      // See above.
    }
  }

  private RowBatch fetch(TFetchResultsReq request) throws SQLException {
    return session.call(
        client -> {
          client.send_FetchResults(request);
          // Hive and Spark always deny that there are more rows, so only Skep's word counts.
          return new FetchReplyReader(client.getInputProtocol(), session.isSkep()).read();
        });
  }
}
