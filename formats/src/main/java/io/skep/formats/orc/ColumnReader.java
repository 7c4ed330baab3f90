package io.skep.formats.orc;

import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.Vector;
import java.io.IOException;
import java.util.List;
import java.util.PrimitiveIterator;
import org.apache.orc.OrcProto.Stream.Kind;
import org.jspecify.annotations.Nullable;

/** Reads one column of a file's type tree: its NULLs here, and its values in a subclass. */
abstract class ColumnReader {
  final int id;
  final Type type;
  final List<ColumnReader> children;
  private @Nullable ByteRuns present;
  private boolean[] absent = {};

  ColumnReader(int id, Type type, List<ColumnReader> children) {
    this.id = id;
    this.type = type;
    this.children = children;
  }

  abstract void openValues(Stripe stripe) throws IOException;

  abstract void seekValues(PrimitiveIterator.OfLong positions) throws IOException;

  /** Reads the values of the rows that are not {@code nulls}, which is null if there are none. */
  abstract void readValues(Vector out, int rows, boolean @Nullable [] nulls) throws IOException;

  final void open(Stripe stripe) throws IOException {
    present = stripe.has(id, Kind.PRESENT) ? new ByteRuns(stripe.stream(id, Kind.PRESENT)) : null;
    openValues(stripe);
    for (ColumnReader child : children) {
      child.open(stripe);
    }
  }

  final void seek(Stripe stripe, int group) throws IOException {
    // Some writers keep no index for a struct that has no stream.
    if (present != null || !(type instanceof StructType)) {
      PrimitiveIterator.OfLong positions =
          stripe.index(id).get(group).getPositionsList().stream()
              .mapToLong(Long::longValue)
              .iterator();
      if (present != null) {
        present.seekBit(positions);
      }
      seekValues(positions);
    }
    for (ColumnReader child : children) {
      child.seek(stripe, group);
    }
  }

  /** Fills a vector's first rows. The streams hold nothing for a row whose parent is NULL. */
  final void read(Vector out, int rows, boolean @Nullable [] parentNulls) throws IOException {
    out.ensureCapacity(rows);
    boolean[] nulls = readNulls(rows, parentNulls);
    readValues(out, rows, nulls);
    for (int row = 0; nulls != null && row < rows; row++) {
      if (nulls[row]) {
        out.setNull(row);
      }
    }
  }

  final boolean @Nullable [] readNulls(int rows, boolean @Nullable [] parentNulls)
      throws IOException {
    if (present == null) {
      return parentNulls;
    }
    absent = absent.length < rows ? new boolean[rows] : absent;
    for (int row = 0; row < rows; row++) {
      absent[row] = (parentNulls != null && parentNulls[row]) || !present.nextBit();
    }
    return absent;
  }

  static int countValues(int rows, boolean @Nullable [] nulls) {
    int values = rows;
    for (int row = 0; nulls != null && row < rows; row++) {
      values -= nulls[row] ? 1 : 0;
    }
    return values;
  }

  /** A column whose values are read side by side, and then moved apart to make room for NULLs. */
  abstract static class Scalar extends ColumnReader {
    Scalar(int id, Type type) {
      super(id, type, List.of());
    }

    abstract void readPacked(Vector out, int count) throws IOException;

    @Override
    final void readValues(Vector out, int rows, boolean @Nullable [] nulls) throws IOException {
      int values = countValues(rows, nulls);
      readPacked(out, values);
      for (int row = rows - 1; nulls != null && row >= values; row--) {
        if (nulls[row]) {
          continue;
        }
        values--;
        if (out instanceof BytesVector bytes) {
          bytes.setSlice(row, bytes.start(values), bytes.length(values));
        } else {
          out.copy(row, out, values);
        }
      }
    }
  }
}
