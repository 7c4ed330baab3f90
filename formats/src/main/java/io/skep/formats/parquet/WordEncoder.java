package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import java.util.Arrays;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/** Encodes values that fit in a word. Floating values are held as the bits of a double. */
final class WordEncoder extends ValueEncoder {
  private static final long HASH_FACTOR = 0x9e3779b97f4a7c15L;

  /** Gives the word of a value that its vector does not hold as one. */
  interface Packer {
    long pack(Vector in, int row);
  }

  private final Type type;
  private final int width;
  private final @Nullable Packer packer;
  private long[] words = {};
  private long[] keys = new long[8];

  /** An open-addressed table of ids plus one, at most half full. */
  private int[] slots = new int[2 * keys.length];

  /** The range, of the words as {@link #ordered} maps them. */
  private long min = Long.MAX_VALUE;

  private long max = Long.MIN_VALUE;

  WordEncoder(SchemaElement element, @Nullable Packer packer) {
    this.type = requireNonNull(element.getType());
    this.packer = packer;
    width =
        switch (type) {
          case BOOLEAN -> 1;
          case INT32, FLOAT -> Integer.BYTES;
          case FIXED_LEN_BYTE_ARRAY -> element.getType_length();
          default -> Long.BYTES;
        };
    usesDictionary = type != Type.BOOLEAN;
  }

  @Override
  void add(Vector in, int[] rows, int count) {
    words = words.length < count ? new long[count] : words;
    gather(in, rows, count);
    for (int i = 0; i < count; i++) {
      min = Math.min(min, ordered(words[i]));
      max = Math.max(max, ordered(words[i]));
    }
    if (usesDictionary) {
      reserveIds(count);
      plainSize += (long) count * width;
      for (int i = 0; i < count; i++) {
        ids[idCount++] = idOf(words[i]);
      }
    } else {
      for (int i = 0; i < count; i++) {
        plain.add(stored(words[i]), width);
      }
    }
  }

  private void gather(Vector in, int[] rows, int count) {
    if (packer != null) {
      for (int i = 0; i < count; i++) {
        words[i] = packer.pack(in, rows[i]);
      }
    } else if (in instanceof DoubleVector doubles) {
      for (int i = 0; i < count; i++) {
        words[i] = Double.doubleToLongBits(doubles.values()[rows[i]]);
      }
    } else {
      for (int i = 0; i < count; i++) {
        words[i] = ((LongVector) in).values()[rows[i]];
      }
    }
  }

  private boolean isFloating() {
    return type == Type.FLOAT || type == Type.DOUBLE;
  }

  /** Maps a word to one that sorts as its value does, and such a word back. */
  private long ordered(long word) {
    return isFloating() ? word ^ (word >> 63 >>> 1) : word;
  }

  /** The word whose low bytes are the value's in a page. */
  private long stored(long word) {
    if (type == Type.FIXED_LEN_BYTE_ARRAY) {
      return Long.reverseBytes(word << (Long.SIZE - width * Byte.SIZE));
    }
    return type == Type.FLOAT ? Float.floatToIntBits((float) Double.longBitsToDouble(word)) : word;
  }

  private int idOf(long word) {
    int slot = find(word);
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    keys[dictionarySize++] = word;
    slots[slot] = dictionarySize;
    dictionary.add(stored(word), width);
    if (dictionarySize == keys.length) {
      keys = Arrays.copyOf(keys, 2 * keys.length);
      slots = new int[2 * keys.length];
      for (int id = 0; id < dictionarySize; id++) {
        slots[find(keys[id])] = id + 1;
      }
    }
    return dictionarySize - 1;
  }

  private int find(long word) {
    int mask = slots.length - 1;
    int slot = (int) ((word * HASH_FACTOR) >>> Long.numberOfLeadingZeros(mask));
    while (slots[slot] != 0 && keys[slots[slot] - 1] != word) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  @Override
  void addPlain(int id) {
    plain.add(stored(keys[id]), width);
  }

  @Override
  void writePlain(PageBuffer page) {
    if (type != Type.BOOLEAN) {
      super.writePlain(page);
      return;
    }
    for (int start = 0; start < plain.length(); start += Byte.SIZE) {
      int bits = 0;
      for (int i = start; i < Math.min(plain.length(), start + Byte.SIZE); i++) {
        bits |= plain.bytes()[i] << (i - start);
      }
      page.add(bits, 1);
    }
    plain.clear();
  }

  /** A range is not given with NaN in it, and includes both zeros if it has either. */
  @Override
  void addRange(Statistics statistics) {
    long low = ordered(min);
    long high = ordered(max);
    if (min > max || (isFloating() && Double.isNaN(Double.longBitsToDouble(high)))) {
      return;
    }
    statistics.setMin_value(bytes(isFloating() && low == 0 ? Long.MIN_VALUE : low));
    statistics.setMax_value(bytes(isFloating() && high == Long.MIN_VALUE ? 0 : high));
  }

  private byte[] bytes(long word) {
    PageBuffer value = new PageBuffer();
    value.add(stored(word), width);
    return value.toArray();
  }
}
