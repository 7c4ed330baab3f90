package io.skep.formats.acid;

import io.skep.core.catalog.RowId;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.SplitReader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a row id's three columns before the rows of a file that has none, as Hive numbers them. */
final class NumberedRows implements SplitReader {
  private final SplitReader rows;
  private final long rowsBefore;
  private final List<Vector> id = Batch.create(RowId.TYPE.fieldTypes()).columns();

  NumberedRows(SplitReader rows, long writeId, int bucketField, long rowsBefore) {
    this.rows = rows;
    this.rowsBefore = rowsBefore;
    Arrays.fill(Events.longs(id.get(0)), writeId);
    Arrays.fill(Events.longs(id.get(1)), bucketField);
  }

  @Override
  public @Nullable Batch next() {
    Batch batch = rows.next();
    if (batch == null) {
      return null;
    }
    long first = rowsBefore + rows.firstRowNumber();
    Arrays.setAll(Events.longs(id.get(2)), row -> first + row);
    return new Batch(Stream.concat(id.stream(), batch.columns().stream()).toList(), batch.size());
  }

  @Override
  public long blockOffset(int row) {
    return rows.blockOffset(row);
  }

  @Override
  public long firstRowNumber() {
    return rows.firstRowNumber();
  }

  @Override
  public void close() {
    rows.close();
  }
}
