package io.skep.jdbc;

import io.skep.jdbc.wire.RowBatch;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a result, and moving among them. */
public final class SkepResultSet extends CellGetters {
  private final @Nullable Statement statement;
  private final SkepResultSetMetaData columns;
  private final RowCursor cursor;
  private final Runnable onClose;
  private boolean closed;

  SkepResultSet(
      @Nullable Statement statement,
      SkepResultSetMetaData columns,
      RowCursor cursor,
      Runnable onClose) {
    super(columns, cursor);
    this.statement = statement;
    this.columns = columns;
    this.cursor = cursor;
    this.onClose = onClose;
  }

  /** A result that the driver makes itself, with columns written as {@code NAME NAME:INT}. */
  public static ResultSet local(
      String columns, List<? extends List<? extends @Nullable Object>> rows) {
    SkepResultSetMetaData metaData = SkepResultSetMetaData.parse(columns);
    RowBatch batch = RowBatch.of(metaData.getColumnCount(), rows);
    return new SkepResultSet(
        null, metaData, new RowCursor(() -> batch, Long.MAX_VALUE, true), () -> {});
  }

  static ResultSet empty(String columns) {
    return local(columns, Collections.emptyList());
  }

  @Override
  public boolean next() throws SQLException {
    return open().next();
  }

  @Override
  public boolean previous() throws SQLException {
    return relative(-1);
  }

  @Override
  public boolean relative(int rows) throws SQLException {
    return scrolling().moveTo(cursor.position() + rows);
  }

  @Override
  public boolean absolute(int row) throws SQLException {
    return scrolling().moveTo(row >= 0 ? row : cursor.rowCount() + 1 + row);
  }

  @Override
  public boolean first() throws SQLException {
    return absolute(1);
  }

  @Override
  public boolean last() throws SQLException {
    return absolute(-1);
  }

  @Override
  public void beforeFirst() throws SQLException {
    scrolling().moveTo(0);
  }

  @Override
  public void afterLast() throws SQLException {
    scrolling().moveTo(Long.MAX_VALUE);
  }

  @Override
  public int getRow() throws SQLException {
    return open().isOnRow() ? SkepStatement.narrow(cursor.position()) : 0;
  }

  @Override
  public boolean isBeforeFirst() throws SQLException {
    return open().position() == 0 && cursor.hasRow(1);
  }

  @Override
  public boolean isAfterLast() throws SQLException {
    return !open().isOnRow() && cursor.position() > 1;
  }

  @Override
  public boolean isFirst() throws SQLException {
    return getRow() == 1;
  }

  @Override
  public boolean isLast() throws SQLException {
    return open().isOnRow() && !cursor.hasRow(cursor.position() + 1);
  }

  private RowCursor open() throws SQLException {
    if (closed) {
      throw new SQLException("The result set is closed", "24000");
    }
    return cursor;
  }

  private RowCursor scrolling() throws SQLException {
    if (!open().scrolls()) {
      throw new SQLException(
          "The result set is forward-only; ask for TYPE_SCROLL_INSENSITIVE", "24000");
    }
    return cursor;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      cursor.close();
      onClose.run();
    }
  }

  @Override
  public boolean isClosed() throws SQLException {
    return closed || (statement != null && statement.isClosed());
  }

  @Override
  public ResultSetMetaData getMetaData() {
    return columns;
  }

  @Override
  public int findColumn(String label) throws SQLException {
    return columns.find(label);
  }

  @Override
  public @Nullable Statement getStatement() {
    return statement;
  }

  /** Warnings belong to the statement. */
  @Override
  public @Nullable SQLWarning getWarnings() {
    return null;
  }

  @Override
  public void clearWarnings() {}

  /** A hint that changes nothing. */
  @Override
  public void setFetchDirection(int direction) {}

  @Override
  public int getFetchDirection() {
    return FETCH_FORWARD;
  }

  /** A hint that changes nothing: batches are sized by their bytes. */
  @Override
  public void setFetchSize(int rows) throws SQLException {
    notNegative(rows, "The fetch size");
  }

  @Override
  public int getFetchSize() throws SQLException {
    return statement == null ? 0 : statement.getFetchSize();
  }

  @Override
  public int getType() {
    return cursor.scrolls() ? TYPE_SCROLL_INSENSITIVE : TYPE_FORWARD_ONLY;
  }

  @Override
  public int getHoldability() {
    return HOLD_CURSORS_OVER_COMMIT;
  }
}
