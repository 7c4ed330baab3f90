package io.skep.formats.acid;

import io.skep.core.catalog.Table;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.formats.ColumnBound;
import io.skep.formats.ReadSpec;
import io.skep.formats.orc.AcidEvents;
import java.util.List;
import java.util.stream.Stream;

/** The columns that come before a row's own in the files of a fully transactional table. */
final class Events {
  static final int OPERATION = 0;
  static final int ORIGINAL_WRITE_ID = 1;
  static final int BUCKET_FIELD = 2;
  static final int ROW = 3;
  static final int CURRENT_WRITE_ID = 4;
  static final int COUNT = 5;

  /** The three that make a row id. */
  static final List<Integer> ID = List.of(ORIGINAL_WRITE_ID, BUCKET_FIELD, ROW);

  private Events() {}

  /** Reads these event columns, then what the spec asks of the table's own. */
  static ReadSpec reading(List<Integer> eventColumns, ReadSpec spec) {
    Table table = AcidEvents.withEventColumns(spec.table());
    return new ReadSpec(
        table,
        AcidEvents.withEventColumns(spec.storage()),
        Stream.concat(
                eventColumns.stream(), spec.projection().stream().map(column -> column + COUNT))
            .toList(),
        spec.bounds().stream()
            .map(bound -> new ColumnBound(bound.column() + COUNT, bound.test(), bound.values()))
            .toList(),
        spec.files(),
        spec.task());
  }

  static long[] longs(Vector vector) {
    return ((LongVector) vector).values();
  }
}
