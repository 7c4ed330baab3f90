package io.skep.formats.acid;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.formats.FileWriter;
import io.skep.formats.Formats;
import io.skep.formats.WriteSpec;
import io.skep.formats.orc.AcidEvents;
import io.skep.warehouse.fs.Location;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes one file of a fully transactional table. Events must come in the order of their ids. */
public final class EventWriter implements AutoCloseable {
  private final FileWriter file;
  private final List<Vector> events;

  private EventWriter(Location location, WriteSpec spec, int operation) {
    Table table = AcidEvents.withEventColumns(spec.table());
    this.events = Batch.create(types(table).subList(0, Events.COUNT)).columns();
    this.file =
        Formats.acidEvents()
            .create(location, new WriteSpec(table, table.storage(), spec.files(), spec.task()));
    Arrays.fill(longs(Events.OPERATION), operation);
  }

  /** A file of new rows, which it numbers from 0. */
  public static FileWriter inserts(
      Location location, WriteSpec spec, long writeId, int bucketField) {
    return new EventWriter(location, spec, AcidEvents.INSERT).new Inserts(writeId, bucketField);
  }

  /** A file of rows that keep their ids. Its batches have the table's columns, then the row id. */
  static EventWriter copies(Location location, WriteSpec spec) {
    return new EventWriter(location, spec, AcidEvents.INSERT);
  }

  /** Writes the file that deletes those of these rows that are in one bucket. */
  public static void deletes(
      Location location, WriteSpec spec, long writeId, RowIds rows, int bucket) {
    Batch absent = Batch.create(types(spec.table()));
    for (Vector column : absent.columns()) {
      IntStream.range(0, Batch.CAPACITY).forEach(column::setNull);
    }
    try (EventWriter writer = new EventWriter(location, spec, AcidEvents.DELETE)) {
      Arrays.fill(writer.longs(Events.CURRENT_WRITE_ID), writeId);
      rows.forEach(
          bucket,
          (originalWriteId, bucketField, row) -> {
            int at = absent.size();
            writer.longs(Events.ORIGINAL_WRITE_ID)[at] = originalWriteId;
            writer.longs(Events.BUCKET_FIELD)[at] = bucketField;
            writer.longs(Events.ROW)[at] = row;
            absent.setSize(at + 1);
            if (absent.size() == Batch.CAPACITY) {
              writer.write(absent.columns(), absent.size());
              absent.setSize(0);
            }
          });
      writer.write(absent.columns(), absent.size());
      writer.finish();
    }
  }

  void copy(Batch rows) {
    List<Vector> id = ((StructVector) rows.columns().getLast()).fields();
    for (int part = 0; part < id.size(); part++) {
      System.arraycopy(Events.longs(id.get(part)), 0, longs(Events.ID.get(part)), 0, rows.size());
    }
    System.arraycopy(
        Events.longs(id.getFirst()), 0, longs(Events.CURRENT_WRITE_ID), 0, rows.size());
    write(rows.columns().subList(0, rows.columns().size() - 1), rows.size());
  }

  void finish() {
    file.finish();
  }

  @Override
  public void close() {
    file.close();
  }

  private void write(List<Vector> row, int size) {
    if (size > 0) {
      file.accept(new Batch(Stream.concat(events.stream(), row.stream()).toList(), size));
    }
  }

  private long[] longs(int column) {
    return Events.longs(events.get(column));
  }

  private static List<Type> types(Table table) {
    return table.storage().columns().stream().map(Column::type).toList();
  }

  private final class Inserts implements FileWriter {
    private long written;

    Inserts(long writeId, int bucketField) {
      Arrays.fill(longs(Events.ORIGINAL_WRITE_ID), writeId);
      Arrays.fill(longs(Events.CURRENT_WRITE_ID), writeId);
      Arrays.fill(longs(Events.BUCKET_FIELD), bucketField);
    }

    @Override
    public void accept(Batch batch) {
      Arrays.setAll(longs(Events.ROW), row -> written + row);
      write(batch.columns(), batch.size());
      written += batch.size();
    }

    @Override
    public long estimatedSize() {
      return file.estimatedSize();
    }

    @Override
    public void finish() {
      file.finish();
    }

    @Override
    public void close() {
      file.close();
    }
  }
}
