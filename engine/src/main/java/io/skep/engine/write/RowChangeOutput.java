package io.skep.engine.write;

import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.vector.Batch;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.formats.acid.RowIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * The rows of UPDATE, DELETE and MERGE. After an insert's columns come the id of the row that is
 * replaced, NULL if there is none, and whether the row itself is to be written.
 */
public final class RowChangeOutput implements FileOutput {
  private final Table table;
  private final FileOutput inserts;
  private final String defaultPartition;
  private final boolean refusesRepeats;
  private final Map<List<String>, RowIds> deletes = new HashMap<>();
  private final LongAdder changed = new LongAdder();

  public RowChangeOutput(Table table, FileOutput inserts, Settings settings) {
    this.table = table;
    this.inserts = inserts;
    this.defaultPartition = settings.get(CoreSettings.DEFAULT_PARTITION_NAME);
    this.refusesRepeats = settings.get(WriteSettings.CARDINALITY_CHECK);
  }

  @Override
  public Writer open() {
    return new Changes(inserts.open());
  }

  /** The rows to delete, by partition, once every stream has finished. */
  public synchronized Map<List<String>, RowIds> deletes() {
    return Map.copyOf(deletes);
  }

  public long changedRows() {
    return changed.sum();
  }

  private final class Changes implements Writer {
    private final Writer rows;
    private final RowKeys keys = new RowKeys();
    private final List<RowIds> deletesByKey = new ArrayList<>();
    private @Nullable RowGrouper grouper;

    Changes(Writer rows) {
      this.rows = rows;
    }

    @Override
    public void accept(Batch batch) {
      int width = batch.columns().size() - 2;
      delete(batch, (StructVector) batch.column(width));
      insert(
          new Batch(batch.columns().subList(0, width), batch.size()),
          ((LongVector) batch.column(width + 1)).values());
      changed.add(batch.size());
    }

    @Override
    public void finish() {
      rows.finish();
    }

    @Override
    public void close() {
      rows.close();
    }

    private void delete(Batch batch, StructVector ids) {
      int first = table.storage().columns().size();
      List<Vector> partition =
          batch.columns().subList(first, first + table.partitionColumns().size());
      long[] writeIds = ((LongVector) ids.fields().get(0)).values();
      long[] buckets = ((LongVector) ids.fields().get(1)).values();
      long[] numbers = ((LongVector) ids.fields().get(2)).values();
      synchronized (RowChangeOutput.this) {
        for (int row = 0; row < batch.size(); row++) {
          if (!ids.isNull(row)
              && !deletesOf(partition, row).add(writeIds[row], (int) buckets[row], numbers[row])
              && refusesRepeats) {
            throw new SkepException(
                ErrorCode.INVALID_VALUE,
                "Cardinality Violation in Merge statement: more than one row of the source matches the same row of "
                    + table.name());
          }
        }
      }
    }

    private RowIds deletesOf(List<Vector> partition, int row) {
      int key = keys.number(partition, row);
      if (key == deletesByKey.size()) {
        deletesByKey.add(
            deletes.computeIfAbsent(
                RowKeys.partition(partition, row, defaultPartition), _ -> new RowIds()));
      }
      return deletesByKey.get(key);
    }

    private void insert(Batch batch, long[] kept) {
      int[] groups = new int[batch.size()];
      Arrays.setAll(groups, row -> kept[row] != 0 ? 0 : RowGrouper.SKIP);
      if (grouper == null) {
        grouper = new RowGrouper(batch.columns().stream().map(Vector::type).toList());
      }
      grouper.group(batch, groups, (written, _) -> rows.accept(written));
    }
  }
}
