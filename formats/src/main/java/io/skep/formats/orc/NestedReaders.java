package io.skep.formats.orc;

import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.MapKeys;
import io.skep.formats.io.BadDataException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.PrimitiveIterator;
import org.apache.orc.OrcProto.Stream.Kind;
import org.jspecify.annotations.Nullable;

/** The readers of the columns that hold other columns. Each is opened before it is read. */
@SuppressWarnings("NullAway.Init")
final class NestedReaders {
  private NestedReaders() {}

  /** A struct, of the fields that are wanted. */
  static final class Struct extends ColumnReader {
    Struct(int id, StructType type, List<ColumnReader> fields) {
      super(id, type, fields);
    }

    @Override
    void openValues(Stripe stripe) {}

    @Override
    void seekValues(PrimitiveIterator.OfLong positions) {}

    @Override
    void readValues(Vector out, int rows, boolean @Nullable [] nulls) throws IOException {
      for (int i = 0; i < children.size(); i++) {
        children.get(i).read(((StructVector) out).fields().get(i), rows, nulls);
      }
    }
  }

  /** An array or a map. */
  static final class Repeated extends ColumnReader {
    private static final int MAX_ELEMENTS = 1 << 27;

    private IntegerRuns lengthRuns;
    private long[] lengths = {};

    Repeated(int id, Type type, List<ColumnReader> children) {
      super(id, type, children);
    }

    @Override
    void openValues(Stripe stripe) throws IOException {
      lengthRuns = stripe.integers(id, Kind.LENGTH, false);
    }

    @Override
    void seekValues(PrimitiveIterator.OfLong positions) throws IOException {
      lengthRuns.seek(positions);
    }

    @Override
    void readValues(Vector out, int rows, boolean @Nullable [] nulls) throws IOException {
      RepeatedVector repeated = (RepeatedVector) out;
      lengths = lengths.length < rows ? new long[rows] : lengths;
      lengthRuns.read(lengths, countValues(rows, nulls));
      int total = 0;
      for (int row = 0, value = 0; row < rows; row++) {
        long length = nulls != null && nulls[row] ? 0 : lengths[value++];
        if (length < 0 || length > MAX_ELEMENTS - total) {
          throw BadDataException.corrupt("a batch of collections has too many elements");
        }
        repeated.setSlice(row, total, (int) length);
        total += (int) length;
      }
      repeated.reserve(total);
      for (int i = 0; i < children.size(); i++) {
        children.get(i).read(repeated.children().get(i), total, null);
      }
      for (int row = 0; row < rows && out instanceof MapVector map; row++) {
        MapKeys.keepLast(map, row);
      }
    }
  }

  /** A union. */
  static final class Union extends ColumnReader {
    private ByteRuns tagRuns;

    Union(int id, UnionType type, List<ColumnReader> alternatives) {
      super(id, type, alternatives);
    }

    @Override
    void openValues(Stripe stripe) throws IOException {
      tagRuns = new ByteRuns(stripe.stream(id, Kind.DATA));
    }

    @Override
    void seekValues(PrimitiveIterator.OfLong positions) throws IOException {
      tagRuns.seekByte(positions);
    }

    @Override
    void readValues(Vector out, int rows, boolean @Nullable [] nulls) throws IOException {
      UnionVector union = (UnionVector) out;
      for (int row = 0; row < rows; row++) {
        boolean isNull = nulls != null && nulls[row];
        union.tags()[row] = isNull ? 0 : Objects.checkIndex(tagRuns.nextByte(), children.size());
      }
      boolean[] others = new boolean[rows];
      for (int tag = 0; tag < children.size(); tag++) {
        for (int row = 0; row < rows; row++) {
          others[row] = union.tags()[row] != tag || (nulls != null && nulls[row]);
        }
        children.get(tag).read(union.alternatives().get(tag), rows, others);
      }
    }
  }
}
