package io.skep.jdbc;

import static java.util.Objects.requireNonNull;

import io.skep.jdbc.wire.RowBatch;
import java.sql.SQLException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A position in a result. One that scrolls keeps every batch; any other keeps two at most. */
final class RowCursor {
  /** Gives a result's batches in order. It is not called after the last. */
  @FunctionalInterface
  interface Source {
    RowBatch next() throws SQLException;
  }

  private final Source source;
  private final long maxRows;
  private final boolean scrolls;

  /** The batches that are held, by the number of rows before each. */
  private final NavigableMap<Long, RowBatch> batches = new TreeMap<>();

  private long fetched;
  private boolean complete;
  private @Nullable RowBatch current;
  private long rowsBeforeCurrent;
  private long lastOfCurrent;

  /** The row's number from 1; 0 is before the first. */
  private long position;

  RowCursor(Source source, long maxRows, boolean scrolls) {
    this.source = source;
    this.maxRows = maxRows;
    this.scrolls = scrolls;
  }

  boolean scrolls() {
    return scrolls;
  }

  long position() {
    return position;
  }

  boolean isOnRow() {
    return current != null;
  }

  boolean next() throws SQLException {
    if (position < lastOfCurrent) {
      position++;
      return true;
    }
    return moveTo(position + 1);
  }

  /** Goes to a row, or just past the end of the result that is nearer to it. */
  boolean moveTo(long row) throws SQLException {
    if (row < 1 || !hasRow(row)) {
      position = row < 1 ? 0 : fetched + 1;
      current = null;
      lastOfCurrent = 0;
      return false;
    }
    Map.Entry<Long, RowBatch> holder = requireNonNull(batches.floorEntry(row - 1));
    position = row;
    current = holder.getValue();
    rowsBeforeCurrent = holder.getKey();
    lastOfCurrent = Math.min(fetched, rowsBeforeCurrent + current.size());
    if (!scrolls) {
      batches.headMap(rowsBeforeCurrent).clear();
    }
    return true;
  }

  /** Fetches as far as it must to know. */
  boolean hasRow(long row) throws SQLException {
    while (fetched < row && !complete) {
      RowBatch batch = source.next();
      batches.put(fetched, batch);
      fetched = Math.min(maxRows, fetched + batch.size());
      complete = batch.isLast() || fetched == maxRows;
    }
    return row <= fetched;
  }

  long rowCount() throws SQLException {
    hasRow(Long.MAX_VALUE);
    return fetched;
  }

  RowBatch batch() throws SQLException {
    RowBatch batch = current;
    if (batch == null) {
      throw new SQLException("The result set is not on a row", "24000");
    }
    return batch;
  }

  int rowInBatch() {
    return (int) (position - rowsBeforeCurrent - 1);
  }

  void close() {
    batches.clear();
    current = null;
    lastOfCurrent = 0;
  }
}
