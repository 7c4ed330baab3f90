package io.skep.formats;

import io.skep.core.vector.BatchReader;

/** Reads one split. Its batches have the spec's projected columns, in the table's types. */
public interface SplitReader extends BatchReader {
  /** Hive's BLOCK__OFFSET__INSIDE__FILE for a row of the last batch. */
  long blockOffset(int row);

  /** The position in its file, from 0, of the last batch's first row. Only ORC knows it. */
  long firstRowNumber();
}
