package io.skep.jdbc;

import io.skep.jdbc.sql.BatchStep;
import io.skep.jdbc.sql.Escapes;
import io.skep.jdbc.sql.Template;
import io.skep.jdbc.wire.BatchFetcher;
import io.skep.jdbc.wire.Errors;
import io.skep.jdbc.wire.RemoteOperation;
import io.skep.thrift.cli.TColumnDesc;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A statement. Unwrap to this class to follow a query's progress and log. */
public class SkepStatement extends Unwrappable implements Statement {
  private static final int NO_COUNT = -1;

  private final SkepConnection connection;
  private final int resultSetType;
  private final List<String> batch = new ArrayList<>();
  private volatile @Nullable Execution execution;
  private @Nullable ResultSet results;
  private @Nullable ProgressListener listener;
  private long updateCount = NO_COUNT;
  private long maxRows;
  private int fetchSize;
  private int timeoutSeconds;
  private boolean escapeProcessing = true;
  private boolean poolable;
  private boolean closeOnCompletion;
  private boolean closed;

  SkepStatement(SkepConnection connection, int resultSetType) throws SQLException {
    this.connection = connection;
    this.resultSetType = resultSetType;
    this.fetchSize = connection.session().url().numberOption("fetchSize", 0);
  }

  public void setProgressListener(@Nullable ProgressListener listener) {
    this.listener = listener;
  }

  /** Runs HiveQL that has no escapes left, and says whether it gave a result set. */
  final boolean run(String sql) throws SQLException {
    checkOpen();
    release();
    Execution started = new Execution(listener);
    execution = started;
    RemoteOperation operation = started.run(connection.session(), sql, timeoutSeconds);
    List<TColumnDesc> columns =
        operation.hasResults() ? operation.columns() : Collections.emptyList();
    // Spark gives a result of one column named Result, or of none, to statements that have none.
    if (columns.isEmpty()
        || (columns.size() == 1
            && "Result".equals(columns.get(0).getColumnName())
            && connection.session().isSpark()
            && !new Template(sql).isQuery())) {
      updateCount = operation.changedRows();
      return false;
    }
    long limit = maxRows == 0 ? Long.MAX_VALUE : maxRows;
    RowCursor cursor =
        new RowCursor(
            new BatchFetcher(operation, limit, fetchSize)::next,
            limit,
            resultSetType != ResultSet.TYPE_FORWARD_ONLY);
    results =
        new SkepResultSet(this, SkepResultSetMetaData.of(columns), cursor, this::resultsClosed);
    return true;
  }

  final ResultSet query(String sql) throws SQLException {
    run(sql);
    ResultSet found = results;
    if (found == null) {
      throw new SQLException("The statement ran, but gave no result set", "02000");
    }
    return found;
  }

  /** As in Apache's driver, a result is dropped: scripts run SET and DDL alike through this. */
  final long update(String sql) throws SQLException {
    if (run(sql)) {
      release();
      updateCount = 0;
    }
    return updateCount;
  }

  final void enqueue(String sql) throws SQLException {
    checkOpen();
    batch.add(sql);
  }

  final void checkOpen() throws SQLException {
    connection.session().checkOpen();
    if (closed) {
      throw new SQLException("The statement is closed", "HY010");
    }
  }

  /** The HiveQL for a statement's text. */
  String translate(String sql) throws SQLException {
    return escapeProcessing ? Escapes.rewrite(sql) : sql;
  }

  private void resultsClosed() {
    boolean byCaller = results != null;
    results = null;
    Execution current = execution;
    if (current != null) {
      current.close();
    }
    closed |= closeOnCompletion && byCaller;
  }

  private void release() throws SQLException {
    ResultSet open = results;
    results = null;
    updateCount = NO_COUNT;
    if (open != null) {
      open.close();
    }
    resultsClosed();
  }

  @Override
  public boolean execute(String sql) throws SQLException {
    return run(translate(sql));
  }

  @Override
  public boolean execute(String sql, int generatedKeys) throws SQLException {
    return execute(sql);
  }

  @Override
  public boolean execute(String sql, int[] keyColumns) throws SQLException {
    return execute(sql);
  }

  @Override
  public boolean execute(String sql, String[] keyColumns) throws SQLException {
    return execute(sql);
  }

  @Override
  public ResultSet executeQuery(String sql) throws SQLException {
    return query(translate(sql));
  }

  @Override
  public long executeLargeUpdate(String sql) throws SQLException {
    return update(translate(sql));
  }

  @Override
  public int executeUpdate(String sql) throws SQLException {
    return narrow(executeLargeUpdate(sql));
  }

  @Override
  public int executeUpdate(String sql, int generatedKeys) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public int executeUpdate(String sql, int[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public int executeUpdate(String sql, String[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public void addBatch(String sql) throws SQLException {
    enqueue(translate(sql));
  }

  @Override
  public void clearBatch() {
    batch.clear();
  }

  @Override
  public int[] executeBatch() throws SQLException {
    return Arrays.stream(executeLargeBatch()).mapToInt(SkepStatement::narrow).toArray();
  }

  @Override
  public long[] executeLargeBatch() throws SQLException {
    LongStream.Builder counts = LongStream.builder();
    try {
      for (BatchStep step : BatchStep.plan(batch)) {
        long changed = update(step.sql());
        if (step.rowCounts().isEmpty()) {
          counts.add(changed);
        }
        step.rowCounts().forEach(counts::add);
      }
      return counts.build().toArray();
    } catch (SQLException e) {
      throw new BatchUpdateException(
          e.getMessage(), e.getSQLState(), e.getErrorCode(), counts.build().toArray(), e);
    } finally {
      batch.clear();
    }
  }

  static int narrow(long count) {
    return (int) Math.min(count, Integer.MAX_VALUE);
  }

  @Override
  public void cancel() throws SQLException {
    Execution current = execution;
    if (current != null) {
      current.cancel();
    }
  }

  @Override
  public @Nullable ResultSet getResultSet() throws SQLException {
    checkOpen();
    return results;
  }

  @Override
  public long getLargeUpdateCount() throws SQLException {
    checkOpen();
    return updateCount;
  }

  @Override
  public int getUpdateCount() throws SQLException {
    return narrow(getLargeUpdateCount());
  }

  @Override
  public boolean getMoreResults() throws SQLException {
    release();
    return false;
  }

  @Override
  public boolean getMoreResults(int current) throws SQLException {
    return getMoreResults();
  }

  @Override
  public ResultSet getGeneratedKeys() {
    return SkepResultSet.empty("GENERATED_KEY");
  }

  @Override
  public @Nullable SQLWarning getWarnings() throws SQLException {
    checkOpen();
    Execution current = execution;
    return current == null ? null : current.warnings();
  }

  @Override
  public void clearWarnings() throws SQLException {
    Execution current = execution;
    if (current != null) {
      current.clearWarnings();
    }
  }

  @Override
  public void close() throws SQLException {
    release();
    closed = true;
  }

  @Override
  public boolean isClosed() {
    return closed || connection.isClosed();
  }

  @Override
  public void closeOnCompletion() {
    closeOnCompletion = true;
  }

  @Override
  public boolean isCloseOnCompletion() {
    return closeOnCompletion;
  }

  @Override
  public Connection getConnection() {
    return connection;
  }

  @Override
  public int getMaxFieldSize() {
    return 0;
  }

  @Override
  public void setMaxFieldSize(int bytes) throws SQLException {
    if (bytes != 0) {
      throw Errors.unsupported("A limit on the size of a field");
    }
  }

  @Override
  public int getMaxRows() {
    return narrow(maxRows);
  }

  @Override
  public long getLargeMaxRows() {
    return maxRows;
  }

  @Override
  public void setMaxRows(int rows) throws SQLException {
    setLargeMaxRows(rows);
  }

  @Override
  public void setLargeMaxRows(long rows) throws SQLException {
    notNegative(Long.signum(rows), "The row limit");
    maxRows = rows;
  }

  @Override
  public void setEscapeProcessing(boolean enabled) {
    escapeProcessing = enabled;
  }

  @Override
  public int getQueryTimeout() {
    return timeoutSeconds;
  }

  @Override
  public void setQueryTimeout(int seconds) throws SQLException {
    timeoutSeconds = notNegative(seconds, "The timeout");
  }

  @Override
  public int getFetchSize() {
    return fetchSize;
  }

  @Override
  public void setFetchSize(int rows) throws SQLException {
    fetchSize = notNegative(rows, "The fetch size");
  }

  /** No cursor can be updated, in which case JDBC asks that this be ignored. */
  @Override
  public void setCursorName(String name) {}

  /** A hint that changes nothing. */
  @Override
  public void setFetchDirection(int direction) {}

  @Override
  public int getFetchDirection() {
    return ResultSet.FETCH_FORWARD;
  }

  @Override
  public int getResultSetConcurrency() {
    return ResultSet.CONCUR_READ_ONLY;
  }

  @Override
  public int getResultSetType() {
    return resultSetType;
  }

  @Override
  public int getResultSetHoldability() {
    return ResultSet.HOLD_CURSORS_OVER_COMMIT;
  }

  @Override
  public void setPoolable(boolean value) {
    poolable = value;
  }

  @Override
  public boolean isPoolable() {
    return poolable;
  }
}
