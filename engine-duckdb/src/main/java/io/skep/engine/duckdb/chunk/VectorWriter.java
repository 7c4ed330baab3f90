package io.skep.engine.duckdb.chunk;

import io.skep.core.type.Primitive;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import io.skep.engine.duckdb.capi.Api;
import io.skep.engine.duckdb.capi.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies Skep's vectors into DuckDB's. It belongs to one thread at a time. */
public final class VectorWriter {
  private final Buffers buffers = new Buffers();
  private final Strings strings = new Strings(buffers);

  /** Writes {@code count} rows into a flat vector of the source's type, from {@code first} on. */
  public void write(Vector source, int count, long vector, long first) {
    write(source, count, null, vector, first);
  }

  private void write(
      Vector source, int count, boolean @Nullable [] unused, long vector, long first) {
    if (count == 0) {
      return;
    }
    boolean[] nulls = Masks.nulls(source, count, unused);
    switch (source) {
      case LongVector longs -> writeLongs(longs, count, vector, first);
      case DoubleVector doubles -> writeDoubles(doubles, count, vector, first);
      case BytesVector bytes -> strings.write(bytes, count, nulls, vector, first);
      case WideDecimalVector decimals -> {
        long[] pairs = buffers.longs(2 * count);
        for (int row = 0; row < count; row++) {
          pairs[2 * row] = decimals.lows()[row];
          pairs[2 * row + 1] = decimals.highs()[row];
        }
        writePairs(pairs, count, vector, first);
      }
      case TimeVector times -> {
        long[] pairs = buffers.longs(2 * count);
        for (int row = 0; row < count; row++) {
          pairs[2 * row] = times.nanos()[row];
          pairs[2 * row + 1] = times.seconds()[row];
        }
        writePairs(pairs, count, vector, first);
      }
      case RepeatedVector repeated -> writeRepeated(repeated, count, nulls, vector, first);
      case StructVector struct -> writeStruct(struct, count, nulls, vector, first);
      case UnionVector union -> writeUnion(union, count, nulls, vector, first);
    }
    if (nulls != null) {
      writeNulls(nulls, count, vector, first);
    }
  }

  private void writeNulls(boolean[] nulls, int count, long vector, long first) {
    Api.VECTOR_ENSURE_VALIDITY_WRITABLE.call(vector);
    long address = Api.VECTOR_GET_VALIDITY.call(vector) + first / Long.SIZE * Long.BYTES;
    int skipped = (int) (first % Long.SIZE);
    int words = Math.ceilDiv(skipped + count, Long.SIZE);
    long[] valid = buffers.longs(words);
    Memory.read(address, valid, words);
    for (int row = 0; row < count; row++) {
      int bit = skipped + row;
      valid[bit / Long.SIZE] &= ~((nulls[row] ? 1L : 0L) << bit);
    }
    Memory.write(valid, words, address);
  }

  private void writeLongs(LongVector source, int count, long vector, long first) {
    int width = DuckType.integerWidth(source.type());
    long address = Api.VECTOR_GET_DATA.call(vector) + first * width;
    long[] values = source.values();
    switch (width) {
      case Byte.BYTES -> {
        byte[] narrow = buffers.bytes(count);
        for (int row = 0; row < count; row++) {
          narrow[row] = (byte) values[row];
        }
        Memory.write(narrow, count, address);
      }
      case Short.BYTES -> {
        short[] narrow = buffers.shorts(count);
        for (int row = 0; row < count; row++) {
          narrow[row] = (short) values[row];
        }
        Memory.write(narrow, count, address);
      }
      case Integer.BYTES -> {
        int[] narrow = buffers.ints(count);
        for (int row = 0; row < count; row++) {
          narrow[row] = (int) values[row];
        }
        Memory.write(narrow, count, address);
      }
      default -> Memory.write(values, count, address);
    }
  }

  private void writeDoubles(DoubleVector source, int count, long vector, long first) {
    long data = Api.VECTOR_GET_DATA.call(vector);
    double[] values = source.values();
    if (source.type() == Primitive.DOUBLE) {
      Memory.write(values, count, data + first * Double.BYTES);
      return;
    }
    float[] narrow = buffers.floats(count);
    for (int row = 0; row < count; row++) {
      narrow[row] = (float) values[row];
    }
    Memory.write(narrow, count, data + first * Float.BYTES);
  }

  private static void writePairs(long[] pairs, int count, long vector, long first) {
    Memory.write(pairs, 2 * count, Api.VECTOR_GET_DATA.call(vector) + first * 2 * Long.BYTES);
  }

  private void writeRepeated(
      RepeatedVector source, int count, boolean @Nullable [] nulls, long vector, long first) {
    long base = Api.LIST_VECTOR_GET_SIZE.call(vector);
    int children = source.childCount();
    long[] slices = buffers.longs(2 * count);
    for (int row = 0; row < count; row++) {
      int length = nulls != null && nulls[row] ? 0 : source.length(row);
      int offset =
          length == 0 ? 0 : Objects.checkFromIndexSize(source.offset(row), length, children);
      slices[2 * row] = base + offset;
      slices[2 * row + 1] = length;
    }
    writePairs(slices, count, vector, first);
    Api.LIST_VECTOR_RESERVE.require(vector, base + children);
    Api.LIST_VECTOR_SET_SIZE.require(vector, base + children);
    boolean[] unused = Masks.unusedChildren(source, count, nulls);
    long child = Api.LIST_VECTOR_GET_CHILD.call(vector);
    if (source instanceof MapVector map) {
      write(map.keys(), children, unused, field(child, 0), base);
      write(map.values(), children, unused, field(child, 1), base);
    } else {
      write(source.children().getFirst(), children, unused, child, base);
    }
  }

  private void writeStruct(
      StructVector source, int count, boolean @Nullable [] nulls, long vector, long first) {
    List<Vector> fields =
        source.fields().isEmpty() ? List.of(Vector.create(Primitive.VOID, count)) : source.fields();
    for (int i = 0; i < fields.size(); i++) {
      write(fields.get(i), count, nulls, field(vector, i), first);
    }
  }

  private void writeUnion(
      UnionVector source, int count, boolean @Nullable [] nulls, long vector, long first) {
    LongVector tags = (LongVector) Vector.create(Primitive.INT, count);
    Arrays.setAll(tags.values(), row -> source.tags()[row]);
    write(tags, count, nulls, field(vector, 0), first);
    for (int tag = 0; tag < source.alternatives().size(); tag++) {
      boolean[] unused = new boolean[count];
      for (int row = 0; row < count; row++) {
        unused[row] = (nulls != null && nulls[row]) || source.tags()[row] != tag;
      }
      write(source.alternatives().get(tag), count, unused, field(vector, tag + 1), first);
    }
  }

  private static long field(long struct, int index) {
    return Api.STRUCT_VECTOR_GET_CHILD.call(struct, index);
  }
}
