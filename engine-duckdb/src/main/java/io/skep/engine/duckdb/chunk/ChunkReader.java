package io.skep.engine.duckdb.chunk;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies DuckDB's chunks into one batch, which it reuses. It belongs to one thread at a time. */
public final class ChunkReader {
  private final Buffers buffers = new Buffers();
  private final Strings strings = new Strings(buffers);
  private final Batch batch;
  private boolean verified;

  /** Reads as many of a chunk's first columns as there are types. */
  public ChunkReader(List<Type> types) {
    batch = Batch.create(types, 0);
  }

  public Batch read(long chunk) {
    int rows = Math.toIntExact(Api.DATA_CHUNK_GET_SIZE.call(chunk));
    if (!verified) {
      verify(chunk);
    }
    batch.reset();
    batch.setSize(rows);
    for (int column = 0; column < batch.columns().size(); column++) {
      read(Api.DATA_CHUNK_GET_VECTOR.call(chunk, column), 0, rows, null, batch.column(column));
    }
    return batch;
  }

  private void verify(long chunk) {
    Objects.checkFromIndexSize(
        0, batch.columns().size(), Api.DATA_CHUNK_GET_COLUMN_COUNT.call(chunk));
    for (int column = 0; column < batch.columns().size(); column++) {
      DuckType.of(batch.column(column).type())
          .verify(Api.DATA_CHUNK_GET_VECTOR.call(chunk, column));
    }
    verified = true;
  }

  /**
   * Fills an empty vector with {@code count} rows from {@code first} on.
   *
   * @param unused rows that no parent uses, whose memory may hold anything; they become NULL
   */
  private void read(
      long vector, long first, int count, boolean @Nullable [] unused, Vector target) {
    if (count == 0) {
      return;
    }
    target.ensureCapacity(count);
    readNulls(vector, first, count, unused, target);
    switch (target) {
      case LongVector longs -> readLongs(data(vector), first, count, longs);
      case DoubleVector doubles -> readDoubles(data(vector), first, count, doubles);
      case BytesVector bytes -> strings.read(data(vector), first, count, bytes);
      case WideDecimalVector decimals -> {
        long[] pairs = readPairs(vector, first, count);
        for (int row = 0; row < count; row++) {
          decimals.lows()[row] = pairs[2 * row];
          decimals.highs()[row] = pairs[2 * row + 1];
        }
      }
      case TimeVector times -> {
        long[] pairs = readPairs(vector, first, count);
        for (int row = 0; row < count; row++) {
          times.setTime(row, pairs[2 * row + 1], (int) pairs[2 * row]);
        }
      }
      case RepeatedVector repeated -> readRepeated(vector, first, count, repeated);
      case StructVector struct -> readFields(vector, first, count, struct, struct.fields());
      case UnionVector union -> readUnion(vector, first, count, union);
    }
  }

  private void readNulls(
      long vector, long first, int count, boolean @Nullable [] unused, Vector target) {
    long validity = Api.VECTOR_GET_VALIDITY.call(vector);
    if (validity != 0) {
      int skipped = (int) (first % Long.SIZE);
      int words = Math.ceilDiv(skipped + count, Long.SIZE);
      long[] valid = buffers.longs(words);
      Memory.read(validity + first / Long.SIZE * Long.BYTES, valid, words);
      for (int word = 0; word < words; word++) {
        for (long nulls = ~valid[word]; nulls != 0; nulls &= nulls - 1) {
          int row = word * Long.SIZE + Long.numberOfTrailingZeros(nulls) - skipped;
          if (row >= 0 && row < count) {
            target.setNull(row);
          }
        }
      }
    }
    for (int row = 0; unused != null && row < count; row++) {
      if (unused[row]) {
        target.setNull(row);
      }
    }
  }

  private void readLongs(long data, long first, int count, LongVector target) {
    int width = DuckType.integerWidth(target.type());
    long address = data + first * width;
    long[] values = target.values();
    switch (width) {
      case Byte.BYTES -> {
        byte[] narrow = buffers.bytes(count);
        Memory.read(address, narrow, count);
        for (int row = 0; row < count; row++) {
          values[row] = narrow[row];
        }
      }
      case Short.BYTES -> {
        short[] narrow = buffers.shorts(count);
        Memory.read(address, narrow, count);
        for (int row = 0; row < count; row++) {
          values[row] = narrow[row];
        }
      }
      case Integer.BYTES -> {
        int[] narrow = buffers.ints(count);
        Memory.read(address, narrow, count);
        for (int row = 0; row < count; row++) {
          values[row] = narrow[row];
        }
      }
      default -> Memory.read(address, values, count);
    }
  }

  private void readDoubles(long data, long first, int count, DoubleVector target) {
    double[] values = target.values();
    if (target.type() == Primitive.DOUBLE) {
      Memory.read(data + first * Double.BYTES, values, count);
      return;
    }
    float[] narrow = buffers.floats(count);
    Memory.read(data + first * Float.BYTES, narrow, count);
    for (int row = 0; row < count; row++) {
      values[row] = narrow[row];
    }
  }

  /** Values of two words: a 128-bit integer's low and high half, or a list's offset and length. */
  private long[] readPairs(long vector, long first, int count) {
    long[] pairs = buffers.longs(2 * count);
    Memory.read(data(vector) + first * 2 * Long.BYTES, pairs, 2 * count);
    return pairs;
  }

  /** The rows may use any part of a much longer child, so only the span that they use is read. */
  private void readRepeated(long vector, long first, int count, RepeatedVector target) {
    long[] slices = readPairs(vector, first, count);
    long low = Long.MAX_VALUE;
    long high = 0;
    for (int row = 0; row < count; row++) {
      if (!target.isNull(row) && slices[2 * row + 1] > 0) {
        low = Math.min(low, slices[2 * row]);
        high = Math.max(high, slices[2 * row] + slices[2 * row + 1]);
      }
    }
    int span = Math.toIntExact(Math.max(0, high - low));
    target.reserve(span);
    for (int row = 0; row < count; row++) {
      int length = target.isNull(row) ? 0 : (int) slices[2 * row + 1];
      target.setSlice(row, length == 0 ? 0 : (int) (slices[2 * row] - low), length);
    }
    boolean[] unused = Masks.unusedChildren(target, count, null);
    long child = Api.LIST_VECTOR_GET_CHILD.call(vector);
    if (target instanceof MapVector map) {
      read(Api.STRUCT_VECTOR_GET_CHILD.call(child, 0), low, span, unused, map.keys());
      read(Api.STRUCT_VECTOR_GET_CHILD.call(child, 1), low, span, unused, map.values());
    } else {
      read(child, low, span, unused, target.children().getFirst());
    }
  }

  private void readFields(long vector, long first, int count, Vector parent, List<Vector> fields) {
    boolean[] nulls = Masks.nulls(parent, count, null);
    for (int i = 0; i < fields.size(); i++) {
      read(Api.STRUCT_VECTOR_GET_CHILD.call(vector, i), first, count, nulls, fields.get(i));
    }
  }

  private void readUnion(long vector, long first, int count, UnionVector target) {
    LongVector tags = (LongVector) Vector.create(Primitive.INT, count);
    List<Vector> fields = new ArrayList<>(target.alternatives());
    fields.addFirst(tags);
    readFields(vector, first, count, target, fields);
    for (int row = 0; row < count; row++) {
      target.tags()[row] = (int) tags.values()[row];
    }
  }

  private static long data(long vector) {
    return Api.VECTOR_GET_DATA.call(vector);
  }
}
