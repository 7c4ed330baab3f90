package io.skep.engine.duckdb.chunk;

import io.skep.core.type.Primitive;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.Vector;
import io.skep.engine.duckdb.capi.Api;
import io.skep.engine.duckdb.capi.Memory;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Copies strings and blobs. DuckDB's are 16 bytes each: a 32-bit length, then either up to 12 bytes
 * padded with zeros, or the first 4 bytes and a pointer to them all.
 */
final class Strings {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle HALF_WORD =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int SIZE = 16;
  private static final int MAX_INLINE = 12;
  private static final int PREFIX = 4;

  /** Masks, by how many bytes they keep. A branch on a string's length is often mispredicted. */
  private static final long[] FIRST_BYTES =
      IntStream.rangeClosed(0, Long.BYTES)
          .mapToLong(count -> count == 0 ? 0 : -1L >>> (Long.SIZE - Byte.SIZE * count))
          .toArray();

  private final Buffers buffers;
  private final BytesVector packed = (BytesVector) Vector.create(Primitive.BINARY, 0);

  Strings(Buffers buffers) {
    this.buffers = buffers;
  }

  /** Fills the rows of an empty vector that are not NULL. */
  void read(long data, long first, int count, BytesVector target) {
    long[] entries = buffers.longs(2 * count);
    Memory.read(data + first * SIZE, entries, 2 * count);
    long total = 0;
    for (int row = 0; row < count; row++) {
      total += target.isNull(row) ? 0 : Integer.toUnsignedLong((int) entries[2 * row]);
    }
    // The slack lets a short string be written as two words.
    int position = target.allocate(0, (int) Math.min(Integer.MAX_VALUE, total + MAX_INLINE));
    byte[] bytes = target.data();
    for (int row = 0; row < count; row++) {
      int length = target.isNull(row) ? 0 : (int) entries[2 * row];
      if (length > MAX_INLINE) {
        Memory.readBytes(entries[2 * row + 1], bytes, position, length);
      } else {
        HALF_WORD.set(bytes, position, (int) (entries[2 * row] >>> Integer.SIZE));
        WORD.set(bytes, position + PREFIX, entries[2 * row + 1]);
      }
      target.setSlice(row, position, length);
      position += length;
    }
    if (target.type() != Primitive.BINARY && !StrayBytes.isAscii(bytes, position)) {
      for (int row = 0; row < count; row++) {
        int start = target.start(row);
        int end = StrayBytes.unescape(bytes, start, start + target.length(row));
        target.setSlice(row, start, end - start);
      }
    }
  }

  /** Writes the rows that are not among the {@code nulls}, and makes the others empty. */
  void write(BytesVector source, int count, boolean @Nullable [] nulls, long vector, long first) {
    long total = 0;
    int longest = 0;
    for (int row = 0; row < count; row++) {
      int length = nulls != null && nulls[row] ? 0 : source.length(row);
      total += length;
      longest = Math.max(longest, length);
    }
    // The whole shared array is copied at once, so it must not be mostly other data.
    boolean text = source.type() != Primitive.BINARY;
    BytesVector values = source;
    if (source.usedBytes() > 2 * total) {
      values = pack(source, count, nulls, false);
    }
    if (text && !StrayBytes.isAscii(values.data(), values.usedBytes())) {
      values = pack(source, count, nulls, true);
      longest = Integer.MAX_VALUE;
    }
    long data = Api.VECTOR_GET_DATA.call(vector) + first * SIZE;
    long heap = 0;
    if (longest > MAX_INLINE && values.usedBytes() > MAX_INLINE) {
      heap = copyToHeap(values, vector, first, data);
    }
    Memory.write(entries(values, count, nulls, heap), 2 * count, data);
  }

  private BytesVector pack(
      BytesVector source, int count, boolean @Nullable [] nulls, boolean escape) {
    packed.reset();
    packed.ensureCapacity(count);
    for (int row = 0; row < count; row++) {
      if (nulls == null || !nulls[row]) {
        int start = source.start(row);
        if (escape) {
          StrayBytes.escape(source.data(), start, start + source.length(row), packed, row);
        } else {
          packed.setBytes(row, source.data(), start, source.length(row));
        }
      }
    }
    return packed;
  }

  /** Has the vector own one long string of all the bytes, into which each row then points. */
  private static long copyToHeap(BytesVector values, long vector, long row, long entry) {
    int length = values.usedBytes();
    long copy = Api.MALLOC.call(length);
    if (copy == 0) {
      throw new OutOfMemoryError("No native memory for " + length + " bytes of text");
    }
    try {
      Memory.write(values.data(), length, copy);
      Api.UNSAFE_VECTOR_ASSIGN_STRING_ELEMENT_LEN.call(vector, row, copy, length);
      return Memory.getLong(entry + Long.BYTES);
    } finally {
      Api.FREE.call(copy);
    }
  }

  private long[] entries(BytesVector values, int count, boolean @Nullable [] nulls, long heap) {
    long[] entries = buffers.longs(2 * count);
    byte[] bytes = values.data();
    int used = values.usedBytes();
    for (int row = 0; row < count; row++) {
      int length = nulls != null && nulls[row] ? 0 : values.length(row);
      int start = length == 0 ? 0 : Objects.checkFromIndexSize(values.start(row), length, used);
      entries[2 * row] = (word(bytes, start, length) << Integer.SIZE) | length;
      entries[2 * row + 1] =
          length > MAX_INLINE ? heap + start : word(bytes, start + PREFIX, length - PREFIX);
    }
    return entries;
  }

  /** The first 8 of {@code length} bytes, padded with zeros. */
  private static long word(byte[] bytes, int start, int length) {
    int taken = Math.max(0, Math.min(length, Long.BYTES));
    if (start <= bytes.length - Long.BYTES) {
      return (long) WORD.get(bytes, start) & FIRST_BYTES[taken];
    }
    long word = 0;
    for (int i = 0; i < taken; i++) {
      word |= (bytes[start + i] & 0xFFL) << (Byte.SIZE * i);
    }
    return word;
  }
}
