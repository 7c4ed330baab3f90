package io.skep.formats;

import io.skep.core.catalog.Column;
import io.skep.core.settings.CoreSettings;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.Converter;
import io.skep.formats.evolve.Converters;
import io.skep.formats.io.FileFailures;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.StoredRows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Turns what a file holds into the table's columns, and its failures into named errors. */
final class CheckedReader implements SplitReader {
  private final OpenSplit split;
  private final StoredRows rows;
  private final List<@Nullable Vector> stored;
  private final List<@Nullable Converter> converters = new ArrayList<>();
  private final Batch batch;

  CheckedReader(OpenSplit split, StoredRows rows) {
    this.split = split;
    this.rows = rows;
    this.stored = rows.columns();
    ReadSpec spec = split.spec();
    Converters conversions =
        new Converters(
            rows.matchesFieldsByName(), spec.task().settings().get(CoreSettings.TIME_ZONE));
    List<Vector> columns = new ArrayList<>();
    for (int i = 0; i < stored.size(); i++) {
      Column column = spec.table().storage().columns().get(spec.projection().get(i));
      Vector source = stored.get(i);
      if (source != null && source.type().equals(column.type())) {
        columns.add(source);
        converters.add(null);
      } else {
        columns.add(Vector.create(column.type(), Batch.CAPACITY));
        converters.add(source == null ? null : conversions.forColumn(source.type(), column));
      }
    }
    batch = new Batch(columns, 0);
  }

  @Override
  public @Nullable Batch next() {
    split.spec().task().cancellation().check();
    try {
      batch.reset();
      for (Vector vector : stored) {
        if (vector != null) {
          vector.reset();
        }
      }
      int size = rows.read();
      for (int i = 0; i < stored.size(); i++) {
        complete(i, size);
      }
      batch.setSize(size);
      return size == 0 ? null : batch;
    } catch (IOException | RuntimeException e) {
      throw FileFailures.reading(split.input().location(), e);
    }
  }

  private void complete(int column, int size) {
    Vector source = stored.get(column);
    Vector target = batch.column(column);
    Converter converter = converters.get(column);
    if (source == null) {
      for (int row = 0; row < size; row++) {
        target.setNull(row);
      }
    } else if (converter != null) {
      for (int row = 0; row < size; row++) {
        converter.convertNullable(source, row, target, row);
        if (target.isNull(row) && !source.isNull(row)) {
          split.countUnparsed(column);
        }
      }
    }
  }

  @Override
  public long blockOffset(int row) {
    return rows.blockOffset(row);
  }

  @Override
  public void close() {
    split.logUnparsed();
    // Nothing was written, so a failure to close loses nothing.
    IOUtils.closeQuietly(rows, split.input());
  }

  @Override
  public long firstRowNumber() {
    return rows.firstRowNumber();
  }
}
