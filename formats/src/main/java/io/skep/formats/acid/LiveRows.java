package io.skep.formats.acid;

import io.skep.core.catalog.RowId;
import io.skep.core.vector.Batch;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.formats.SplitReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes rows that begin with a row id's three columns, and leaves out the deleted and aborted. */
final class LiveRows implements SplitReader {
  private final SplitReader rows;
  private final RowIds.Cursor deleted;
  private final Set<Long> aborted;
  private final int idPosition;
  private final StructVector id = (StructVector) Vector.create(RowId.TYPE, Batch.CAPACITY);
  private final int[] live = new int[Batch.CAPACITY];

  /** The row id becomes the column at {@code idPosition}, unless that is negative. */
  LiveRows(SplitReader rows, RowIds deleted, Set<Long> aborted, int idPosition) {
    this.rows = rows;
    this.deleted = deleted.cursor();
    this.aborted = aborted;
    this.idPosition = idPosition;
  }

  @Override
  public @Nullable Batch next() {
    for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
      int count = findLive(batch);
      if (count > 0) {
        return keepLive(batch, count);
      }
    }
    return null;
  }

  @Override
  public long blockOffset(int row) {
    return rows.blockOffset(live[row]);
  }

  @Override
  public long firstRowNumber() {
    return rows.firstRowNumber() + live[0];
  }

  @Override
  public void close() {
    rows.close();
  }

  private int findLive(Batch batch) {
    long[] writeIds = Events.longs(batch.column(0));
    long[] buckets = Events.longs(batch.column(1));
    long[] numbers = Events.longs(batch.column(2));
    boolean noneAborted = aborted.isEmpty();
    int count = 0;
    for (int row = 0; row < batch.size(); row++) {
      if (!deleted.contains(writeIds[row], (int) buckets[row], numbers[row])
          && (noneAborted || !aborted.contains(writeIds[row]))) {
        live[count++] = row;
      }
    }
    return count;
  }

  private Batch keepLive(Batch batch, int count) {
    List<Vector> columns =
        new ArrayList<>(batch.columns().subList(Events.ID.size(), batch.columns().size()));
    if (idPosition >= 0) {
      for (int part = 0; part < Events.ID.size(); part++) {
        System.arraycopy(
            Events.longs(batch.column(part)),
            0,
            Events.longs(id.fields().get(part)),
            0,
            batch.size());
      }
      columns.add(idPosition, id);
    }
    if (count < batch.size()) {
      columns.forEach(column -> column.retain(live, count));
    }
    return new Batch(columns, count);
  }
}
