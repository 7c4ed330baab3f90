package io.skep.jdbc.wire;

import java.sql.SQLException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Fetches a result in batches of about equal bytes, one batch ahead of the caller. */
public final class BatchFetcher {
  private static final int FIRST_ROWS = 1000;
  private static final int MAX_ROWS = 100_000;
  private static final long TARGET_BYTES = 1 << 20;

  private static final Executor READERS =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "skep-jdbc-fetch");
            thread.setDaemon(true);
            return thread;
          });

  private final RemoteOperation operation;
  private long rowsWanted;
  private final int fetchSize;
  private int fittingRows = FIRST_ROWS;
  private @Nullable FutureTask<RowBatch> ahead;

  /**
   * Prepares to fetch.
   *
   * @param maxRows the most rows that will be read
   * @param fetchSize the most rows to ask for at once; 0 leaves it to the fetcher
   */
  public BatchFetcher(RemoteOperation operation, long maxRows, int fetchSize) {
    this.operation = operation;
    this.rowsWanted = maxRows;
    this.fetchSize = fetchSize;
  }

  /** The next batch. It must not be called after the last one, or after enough rows. */
  public RowBatch next() throws SQLException {
    RowBatch batch = ahead == null ? operation.fetch(nextSize()) : await(ahead);
    ahead = null;
    rowsWanted -= batch.size();
    if (!batch.isLast() && rowsWanted > 0) {
      long bytesPerRow = batch.byteCount() / batch.size() + 1;
      fittingRows = (int) Math.max(1, Math.min(MAX_ROWS, TARGET_BYTES / bytesPerRow));
      int size = nextSize();
      ahead = new FutureTask<>(() -> operation.fetch(size));
      READERS.execute(ahead);
    }
    return batch;
  }

  private int nextSize() {
    return (int)
        Math.min(rowsWanted, fetchSize > 0 ? Math.min(fetchSize, fittingRows) : fittingRows);
  }

  private static RowBatch await(FutureTask<RowBatch> fetch) throws SQLException {
    try {
      return fetch.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SQLException("The thread was interrupted while it fetched rows", "HY008", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof SQLException) {
        throw (SQLException) e.getCause();
      }
      throw new SQLException("Rows could not be fetched: " + Errors.describe(e), "HY000", e);
    }
  }
}
