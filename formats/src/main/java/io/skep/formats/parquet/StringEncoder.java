package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.core.vector.BytesVector;
import io.skep.core.vector.Vector;
import java.util.Arrays;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/** Encodes values that are runs of bytes: text, binary, wide decimals and INT96. */
final class StringEncoder extends ValueEncoder {
  private static final int HASH_FACTOR = 0x9e3779b9;
  private static final int MAX_STATISTIC_LENGTH = 256;

  /** Gives the bytes of a value that its vector does not hold as bytes. */
  interface Packer {
    byte[] pack(Vector in, int row);
  }

  private final Type type;
  private final int prefix;
  private final @Nullable Packer packer;

  /** Where each of the dictionary's values starts, with its length in front, and the next will. */
  private int[] starts = new int[9];

  /** An open-addressed table of ids plus one, at most half full. */
  private int[] slots = new int[16];

  private byte @Nullable [] min;
  private byte @Nullable [] max;

  StringEncoder(SchemaElement element, @Nullable Packer packer) {
    this.type = requireNonNull(element.getType());
    this.packer = packer;
    prefix = type == Type.BYTE_ARRAY ? Integer.BYTES : 0;
  }

  @Override
  void add(Vector in, int[] rows, int count) {
    reserveIds(usesDictionary ? count : 0);
    for (int i = 0; i < count; i++) {
      if (packer == null) {
        BytesVector strings = (BytesVector) in;
        add(strings.data(), strings.start(rows[i]), strings.length(rows[i]));
      } else {
        byte[] value = packer.pack(in, rows[i]);
        add(value, 0, value.length);
      }
    }
  }

  private void add(byte[] data, int start, int length) {
    if (!usesDictionary) {
      append(data, start, length, plain);
      return;
    }
    int slot = find(data, start, start + length);
    plainSize += prefix + length;
    ids[idCount++] = slots[slot] == 0 ? dictionarySize : slots[slot] - 1;
    if (slots[slot] == 0) {
      append(data, start, length, dictionary);
      starts[++dictionarySize] = dictionary.length();
      slots[slot] = dictionarySize;
      if (2 * dictionarySize == slots.length) {
        grow();
      }
    }
  }

  private void append(byte[] data, int start, int length, PageBuffer out) {
    out.add(length, prefix);
    out.add(data, start, length);
    if (min == null || compare(data, start, length, min) < 0) {
      min = Arrays.copyOfRange(data, start, start + length);
    }
    if (max == null || compare(data, start, length, max) > 0) {
      max = Arrays.copyOfRange(data, start, start + length);
    }
  }

  /** A decimal's first byte is signed; all other bytes are not. */
  private int compare(byte[] data, int start, int length, byte[] other) {
    if (length > 0 && other.length > 0 && data[start] != other[0]) {
      return prefix == 0
          ? Byte.compare(data[start], other[0])
          : Byte.compareUnsigned(data[start], other[0]);
    }
    return Arrays.compareUnsigned(data, start, start + length, other, 0, other.length);
  }

  private void grow() {
    starts = Arrays.copyOf(starts, slots.length + 1);
    slots = new int[2 * slots.length];
    for (int id = 0; id < dictionarySize; id++) {
      slots[find(dictionary.bytes(), starts[id] + prefix, starts[id + 1])] = id + 1;
    }
  }

  private int find(byte[] data, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + data[i];
    }
    int mask = slots.length - 1;
    for (int slot = (hash * HASH_FACTOR) >>> Integer.numberOfLeadingZeros(mask);
        ;
        slot = (slot + 1) & mask) {
      int next = slots[slot];
      if (next == 0
          || Arrays.equals(
              data, start, end, dictionary.bytes(), starts[next - 1] + prefix, starts[next])) {
        return slot;
      }
    }
  }

  @Override
  void addPlain(int id) {
    plain.add(dictionary.bytes(), starts[id], starts[id + 1] - starts[id]);
  }

  @Override
  void addRange(Statistics statistics) {
    if (type != Type.INT96
        && min != null
        && max != null
        && Math.max(min.length, max.length) <= MAX_STATISTIC_LENGTH) {
      statistics.setMin_value(min).setMax_value(max);
    }
  }
}
