package io.skep.formats.sequence;

import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.StoredRows;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the row groups of an RCFile, and passes over the columns that are not wanted. */
final class RcRows implements StoredRows {
  private final OpenSplit split;
  private final ContainerInput in;
  private final List<@Nullable Vector> columns;
  private final List<Cells> wanted = new ArrayList<>();
  private final int storedColumns;
  private int rowsLeft;

  RcRows(OpenSplit split, RcFormat format) throws IOException {
    this.split = split;
    in = new ContainerInput(split, FileKind.RC);
    storedColumns = Integer.parseInt(in.metadata(RcFormat.COLUMN_COUNT).orElse(""));
    columns = split.storageVectors();
    for (int i = 0; i < columns.size(); i++) {
      Vector vector = columns.get(i);
      int column = split.spec().projection().get(i);
      if (vector == null || column >= storedColumns) {
        columns.set(i, null);
      } else {
        wanted.add(new Cells(i, column, vector, format.reader(vector.type(), split.options())));
      }
    }
  }

  @Override
  public List<@Nullable Vector> columns() {
    return columns;
  }

  @Override
  public int read() throws IOException {
    while (rowsLeft <= 0) {
      if (in.nextRecord().isEmpty()) {
        return 0;
      }
      readGroup();
    }
    int rows = Math.min(rowsLeft, Batch.CAPACITY);
    wanted.forEach(cells -> cells.read(rows));
    rowsLeft -= rows;
    return rows;
  }

  private void readGroup() throws IOException {
    // The key's length when it is unpacked comes first.
    in.readInt();
    ByteBuffer key = in.readPacked(in.readInt());
    rowsLeft = Writables.readVarInt(key);
    for (int column = 0; column < storedColumns; column++) {
      int packedLength = Writables.readVarInt(key);
      Writables.readVarInt(key);
      ByteBuffer lengths = Writables.take(key, Writables.readVarInt(key));
      ByteBuffer values = null;
      for (Cells cells : wanted) {
        if (cells.column == column) {
          values = values == null ? in.readPacked(packedLength) : values;
          cells.lengths = lengths.duplicate();
          cells.values = values.duplicate();
        }
      }
      if (values == null) {
        in.skip(packedLength);
      }
    }
  }

  @Override
  public long blockOffset(int row) {
    return in.recordStart();
  }

  /** One column's cells in the current group. A negative length repeats the one before it. */
  private final class Cells {
    final int projected;
    final int column;
    final Vector vector;
    final RcFormat.CellReader reader;
    ByteBuffer lengths = ByteBuffer.allocate(0);
    ByteBuffer values = ByteBuffer.allocate(0);
    int length;
    int repeats;

    Cells(int projected, int column, Vector vector, RcFormat.CellReader reader) {
      this.projected = projected;
      this.column = column;
      this.vector = vector;
      this.reader = reader;
    }

    @SuppressWarnings("ByteBufferBackingArray") // The buffer wraps a whole array.
    void read(int rows) {
      for (int row = 0; row < rows; row++) {
        if (repeats > 0) {
          repeats--;
        } else {
          int next = Writables.readVarInt(lengths);
          repeats = next < 0 ? ~next - 1 : 0;
          length = next < 0 ? length : next;
        }
        ByteBuffer cell = Writables.take(values, length);
        if (!reader.read(cell.array(), cell.position(), cell.limit(), vector, row)) {
          vector.setNull(row);
          if (length > 0) {
            split.countUnparsed(projected);
          }
        }
      }
    }
  }
}
