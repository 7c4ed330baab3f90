package io.skep.formats.orc;

import io.skep.core.catalog.Column;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.ColumnBound;
import io.skep.formats.FormatSettings;
import io.skep.formats.ReadSpec;
import io.skep.formats.evolve.ScalarConverters;
import io.skep.formats.io.BadDataException;
import io.skep.formats.spi.FormatOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.orc.OrcProto;
import org.jspecify.annotations.Nullable;

/** The projected columns of one file, with the structs above them. */
final class OrcColumns {
  private static final int ROOT = 0;
  private static final StructType NO_FIELDS = new StructType(List.of());

  private record Projected(ColumnReader reader, Vector vector, boolean inRow) {}

  private final ReadSpec spec;
  private final OrcTail tail;
  private final OrcSchema schema;
  private final boolean byPosition;

  /** How many of the table's columns are an event's, and so lie outside the row. */
  private final int eventColumns;

  /** The struct that holds the table's columns; null if the file is one bare column. */
  private final @Nullable ColumnReader row;

  private final List<Projected> projected = new ArrayList<>();
  private final List<@Nullable Vector> vectors = new ArrayList<>();

  OrcColumns(OrcTail tail, ReadSpec spec, boolean events) {
    this.spec = spec;
    this.tail = tail;
    schema = new OrcSchema(tail);
    byPosition = events || FormatOptions.of(spec).get(FormatSettings.ORC_BY_POSITION);
    eventColumns = events ? AcidEvents.COLUMNS.size() : 0;
    OrcProto.Type root = schema.type(ROOT);
    checkLayout(root, events);
    boolean bare = root.getKind() != OrcProto.Type.Kind.STRUCT;
    row = bare ? null : schema.reader(events ? root.getSubtypes(eventColumns) : ROOT, NO_FIELDS);
    for (int position : spec.projection()) {
      int id = idOf(position);
      if (id < 0) {
        vectors.add(null);
      } else {
        ColumnReader reader = schema.reader(id, column(position).type());
        Vector vector = Vector.create(reader.type, Batch.CAPACITY);
        projected.add(new Projected(reader, vector, position >= eventColumns));
        vectors.add(vector);
      }
    }
  }

  private void checkLayout(OrcProto.Type root, boolean events) {
    boolean found = AcidEvents.isEventSchema(root.getFieldNamesList());
    if (events && !found) {
      throw new BadDataException("it lacks the row ids of a transactional table's file");
    }
    if (found && !events && !column(0).name().equalsIgnoreCase(root.getFieldNames(0))) {
      throw new BadDataException(
          "it is a transactional table's file, and holds changes, not rows. Copy its rows with INSERT ... SELECT");
    }
  }

  private Column column(int position) {
    return spec.table().storage().columns().get(position);
  }

  private int idOf(int position) {
    if (row == null) {
      return position == 0 ? ROOT : -1;
    }
    return position < eventColumns
        ? schema.type(ROOT).getSubtypes(position)
        : schema.field(row.id, position - eventColumns, column(position).name(), byPosition);
  }

  List<@Nullable Vector> vectors() {
    return vectors;
  }

  List<OrcBound> bounds() {
    List<OrcBound> bounds = new ArrayList<>();
    for (ColumnBound bound : spec.bounds()) {
      int id = idOf(bound.column());
      Type wanted = column(bound.column()).type();
      if (id >= 0 && ScalarConverters.widens(schema.reader(id, wanted).type, wanted)) {
        bounds.add(new OrcBound(bound, id, tail));
      }
    }
    return bounds;
  }

  void open(Stripe stripe) throws IOException {
    if (row != null) {
      row.open(stripe);
    }
    for (Projected column : projected) {
      column.reader().open(stripe);
    }
  }

  void seek(Stripe stripe, int group) throws IOException {
    if (row != null) {
      row.seek(stripe, group);
    }
    for (Projected column : projected) {
      column.reader().seek(stripe, group);
    }
  }

  void read(int rows) throws IOException {
    boolean[] nullRows = row == null ? null : row.readNulls(rows, null);
    for (Projected column : projected) {
      column.reader().read(column.vector(), rows, column.inRow() ? nullRows : null);
    }
  }
}
