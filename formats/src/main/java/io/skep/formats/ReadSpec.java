package io.skep.formats;

import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.task.TaskContext;
import io.skep.warehouse.fs.FileService;
import java.util.List;

/**
 * What to read from the files of a table or of one partition.
 *
 * @param storage the partition's storage, which may be older than the table's
 * @param projection positions in the table's data columns; empty when only rows are counted
 * @param bounds what all wanted rows satisfy. A reader may use them to skip, and need not
 */
public record ReadSpec(
    Table table,
    Storage storage,
    List<Integer> projection,
    List<ColumnBound> bounds,
    FileService files,
    TaskContext task) {
  /** The same files, for these columns of every row. */
  public ReadSpec selecting(List<Integer> columns) {
    return new ReadSpec(table, storage, columns, List.of(), files, task);
  }
}
