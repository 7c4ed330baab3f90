package io.skep.hiveql.function.aggregate;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.AggregateFunction;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The distinct values of one group, where they are text or whole numbers. Groups take turns at
 * random, so a hash table for each would miss the cache several times a row. Rows are appended to
 * one array instead, from which the repeats are dropped whenever it is full.
 *
 * <p>An entry is the length of its rank and of its value, four bytes each, and then the two.
 */
final class PackedSet implements AggregateFunction.Accumulator {
  static final AggregateFunction.RankedAccumulatorFactory FACTORY = PackedSet::new;

  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int HEADER = 2 * Integer.BYTES;
  private static final int FIRST_SIZE = 256;
  private static final int HASH_FACTOR = 0x9e3779b9;

  /** Below this size, finding the repeats costs more than keeping them. */
  private static final int MIN_COMPACTED_SIZE = 4 << 10;

  private static final byte[] EMPTY = {};

  private byte[] data = EMPTY;
  private int used;

  static boolean holds(Type type) {
    Vector vector = Vector.create(type, 0);
    return vector instanceof BytesVector || vector instanceof LongVector;
  }

  @Override
  public void add(Batch arguments, int row) {
    Vector values = arguments.column(0);
    if (values.isNull(row)) {
      return;
    }
    BytesVector ranks = arguments.columns().size() > 1 ? (BytesVector) arguments.column(1) : null;
    int rankLength = ranks == null ? 0 : ranks.length(row);
    int valueLength = values instanceof BytesVector text ? text.length(row) : Long.BYTES;
    int entry = reserve(HEADER + rankLength + valueLength);
    INT.set(data, entry, rankLength);
    INT.set(data, entry + Integer.BYTES, valueLength);
    if (ranks != null) {
      System.arraycopy(ranks.data(), ranks.start(row), data, entry + HEADER, rankLength);
    }
    if (values instanceof BytesVector text) {
      System.arraycopy(text.data(), text.start(row), data, valueStart(entry), valueLength);
    } else {
      LONG.set(data, valueStart(entry), ((LongVector) values).values()[row]);
    }
  }

  @Override
  public void merge(AggregateFunction.Accumulator other) {
    PackedSet more = (PackedSet) other;
    int start = reserve(more.used);
    System.arraycopy(more.data, 0, data, start, more.used);
  }

  @Override
  public void finish(Vector result, int row) {
    Integer[] entries = Arrays.stream(distinctEntries()).boxed().toArray(Integer[]::new);
    Arrays.sort(entries, this::compareRanks);
    ArrayVector array = (ArrayVector) result;
    int position = array.allocate(row, entries.length);
    for (int entry : entries) {
      int start = valueStart(entry);
      if (array.elements() instanceof BytesVector text) {
        text.setBytes(position++, data, start, end(entry) - start);
      } else {
        ((LongVector) array.elements()).values()[position++] = (long) LONG.get(data, start);
      }
    }
  }

  private int reserve(int length) {
    if (length > data.length - used) {
      if (used < MIN_COMPACTED_SIZE) {
        data = Arrays.copyOf(data, capacityFor(length));
      } else {
        compact(length);
      }
    }
    used += length;
    return used - length;
  }

  private void compact(int room) {
    int[] entries = distinctEntries();
    used = Arrays.stream(entries).map(entry -> end(entry) - entry).sum();
    byte[] kept = new byte[capacityFor(room)];
    int position = 0;
    for (int entry : entries) {
      System.arraycopy(data, entry, kept, position, end(entry) - entry);
      position += end(entry) - entry;
    }
    data = kept;
  }

  private int capacityFor(int room) {
    long needed = (long) used + room;
    if (needed > Integer.MAX_VALUE / 2) {
      throw new SkepException(
          ErrorCode.LIMIT_EXCEEDED, "One group's distinct values take more than 1 GB");
    }
    return (int) Math.max(needed + used, Math.max(FIRST_SIZE, data.length));
  }

  /** Where each value's entry of the least rank starts, in the order in which the values came. */
  private int[] distinctEntries() {
    int count = 0;
    for (int entry = 0; entry < used; entry = end(entry)) {
      count++;
    }
    int[] entries = new int[count];
    // Open addressing, of places in the entries plus one.
    int[] slots = new int[4 * Integer.highestOneBit(Math.max(count, 1))];
    int mask = slots.length - 1;
    int distinct = 0;
    for (int entry = 0; entry < used; entry = end(entry)) {
      int slot = hash(entry) >>> Integer.numberOfLeadingZeros(mask);
      while (slots[slot] != 0 && !haveSameValue(entries[slots[slot] - 1], entry)) {
        slot = (slot + 1) & mask;
      }
      if (slots[slot] == 0) {
        entries[distinct++] = entry;
        slots[slot] = distinct;
      } else if (compareRanks(entry, entries[slots[slot] - 1]) < 0) {
        entries[slots[slot] - 1] = entry;
      }
    }
    return Arrays.copyOf(entries, distinct);
  }

  private int hash(int entry) {
    int hash = 0;
    for (int i = valueStart(entry), end = end(entry); i < end; i++) {
      hash = (hash + data[i]) * HASH_FACTOR + 1;
    }
    return hash;
  }

  private boolean haveSameValue(int one, int other) {
    return Arrays.equals(data, valueStart(one), end(one), data, valueStart(other), end(other));
  }

  private int compareRanks(int one, int other) {
    return Arrays.compareUnsigned(
        data, one + HEADER, valueStart(one), data, other + HEADER, valueStart(other));
  }

  private int valueStart(int entry) {
    return entry + HEADER + (int) INT.get(data, entry);
  }

  private int end(int entry) {
    return valueStart(entry) + (int) INT.get(data, entry + Integer.BYTES);
  }
}
