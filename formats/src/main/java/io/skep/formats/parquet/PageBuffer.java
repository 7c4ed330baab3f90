package io.skep.formats.parquet;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing run of little-endian values. */
final class PageBuffer {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int GROUP = 8;

  private byte[] bytes = new byte[64];
  private int length;

  byte[] bytes() {
    return bytes;
  }

  int length() {
    return length;
  }

  void clear() {
    length = 0;
  }

  byte[] toArray() {
    return Arrays.copyOf(bytes, length);
  }

  /** Appends the low bytes of a word. */
  void add(long word, int count) {
    reserve(Long.BYTES);
    WORDS.set(bytes, length, word);
    length += count;
  }

  void add(byte[] source, int start, int count) {
    reserve(count);
    System.arraycopy(source, start, bytes, length, count);
    length += count;
  }

  /** Appends values in the hybrid of runs that {@link RunLengthDecoder} reads. */
  void addRuns(int[] values, int count, int width) {
    int packedFrom = 0;
    for (int i = 0; i < count; ) {
      int end = i + 1;
      while (end < count && values[end] == values[i]) {
        end++;
      }
      if (end - i < GROUP) {
        i += GROUP;
      } else {
        addPacked(values, packedFrom, i, width);
        addVarint((end - i) << 1);
        add(values[i], Math.ceilDiv(width, Byte.SIZE));
        i = end;
        packedFrom = end;
      }
    }
    addPacked(values, packedFrom, count, width);
  }

  private void addPacked(int[] values, int from, int to, int width) {
    if (from == to) {
      return;
    }
    int groups = Math.ceilDiv(to - from, GROUP);
    addVarint(groups << 1 | 1);
    long word = 0;
    int bits = 0;
    for (int i = from; i < from + groups * GROUP; i++) {
      word |= (i < to ? (long) values[i] : 0) << bits;
      bits += width;
      if (bits >= Integer.SIZE) {
        add(word, Integer.BYTES);
        word >>>= Integer.SIZE;
        bits -= Integer.SIZE;
      }
    }
    add(word, bits / Byte.SIZE);
  }

  private void addVarint(int value) {
    int rest = value;
    for (; rest >= 0x80; rest >>>= 7) {
      add(rest | 0x80, 1);
    }
    add(rest, 1);
  }

  private void reserve(int count) {
    if (count > bytes.length - length) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(length, count), 2 * bytes.length));
    }
  }
}
