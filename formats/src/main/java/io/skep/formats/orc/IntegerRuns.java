package io.skep.formats.orc;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** A stream of integers in either version of ORC's run-length encoding. */
final class IntegerRuns {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
  private static final int MAX_RUN = 512;
  private static final int MIN_REPEAT = 3;
  private static final int MAX_PATCHES = 32;

  /** The bit widths, by their five-bit code. */
  private static final int[] WIDTHS =
      IntStream.concat(IntStream.rangeClosed(1, 24), IntStream.of(26, 28, 30, 32, 40, 48, 56, 64))
          .toArray();

  private final OrcStream in;
  private final boolean signed;
  private final boolean secondVersion;
  private final long[] run = new long[MAX_RUN];
  private final long[] patches = new long[MAX_PATCHES];
  private int used;
  private int size;

  IntegerRuns(OrcStream in, boolean signed, boolean secondVersion) {
    this.in = in;
    this.signed = signed;
    this.secondVersion = secondVersion;
  }

  static long unzigzag(long value) {
    return value >>> 1 ^ -(value & 1);
  }

  void read(long[] out, int count) throws IOException {
    int done = 0;
    while (done < count) {
      if (used < size) {
        int taken = Math.min(size - used, count - done);
        System.arraycopy(run, used, out, done, taken);
        used += taken;
        done += taken;
      } else if (count - done >= MAX_RUN) {
        done += decodeRun(out, done);
      } else {
        used = 0;
        size = decodeRun(run, 0);
      }
    }
  }

  void seek(PrimitiveIterator.OfLong positions) throws IOException {
    in.seek(positions);
    size = 0;
    long skip = positions.nextLong();
    while (skip > size) {
      skip -= size;
      size = decodeRun(run, 0);
    }
    used = (int) skip;
  }

  private int decodeRun(long[] out, int offset) throws IOException {
    int header = in.nextByte();
    if (!secondVersion) {
      return firstVersion((byte) header, out, offset);
    }
    if (header >>> 6 == 0) {
      int count = (header & 7) + MIN_REPEAT;
      long value = bigEndian((header >>> 3) + 1);
      Arrays.fill(out, offset, offset + count, signed ? unzigzag(value) : value);
      return count;
    }
    int widthCode = header >>> 1 & 0x1f;
    int count = ((header & 1) << 8 | in.nextByte()) + 1;
    switch (header >>> 6) {
      case 1 -> direct(WIDTHS[widthCode], out, offset, count);
      case 2 -> patched(WIDTHS[widthCode], out, offset, count);
      default -> deltas(widthCode, out, offset, count);
    }
    return count;
  }

  private int firstVersion(byte header, long[] out, int offset) throws IOException {
    if (header < 0) {
      for (int i = 0; i < -header; i++) {
        out[offset + i] = varint();
      }
      return -header;
    }
    long step = (byte) in.nextByte();
    steps(varint(), step, out, offset, header + MIN_REPEAT);
    return header + MIN_REPEAT;
  }

  private void direct(int width, long[] out, int offset, int count) throws IOException {
    unpack(width, out, offset, count);
    if (signed) {
      for (int i = offset; i < offset + count; i++) {
        out[i] = unzigzag(out[i]);
      }
    }
  }

  /**
   * Offsets from a base, of which the few large ones get their high bits from a list of patches.
   */
  private void patched(int width, long[] out, int offset, int count) throws IOException {
    int third = in.nextByte();
    int fourth = in.nextByte();
    int baseLength = (third >>> 5) + 1;
    int patchWidth = WIDTHS[third & 0x1f];
    int patchCount = fourth & 0x1f;
    long base = bigEndian(baseLength);
    long sign = 1L << (baseLength * Byte.SIZE - 1);
    base = (base & sign) == 0 ? base : -(base & ~sign);
    unpack(width, out, offset, count);
    int entryWidth = Arrays.binarySearch(WIDTHS, patchWidth + (fourth >>> 5) + 1);
    unpack(WIDTHS[entryWidth < 0 ? -entryWidth - 1 : entryWidth], patches, 0, patchCount);
    for (int i = 0, at = 0; i < patchCount; i++) {
      at += (int) (patches[i] >>> patchWidth);
      out[offset + Objects.checkIndex(at, count)] |= (patches[i] & (1L << patchWidth) - 1) << width;
    }
    for (int i = offset; i < offset + count; i++) {
      out[i] += base;
    }
  }

  private void deltas(int widthCode, long[] out, int offset, int count) throws IOException {
    long first = varint();
    long step = unzigzag(in.nextVarint());
    if (widthCode == 0 || count <= 2) {
      steps(first, step, out, offset, count);
      return;
    }
    long value = first + step;
    out[offset] = first;
    out[offset + 1] = value;
    unpack(WIDTHS[widthCode], out, offset + 2, count - 2);
    long direction = step < 0 ? -1 : 1;
    for (int i = offset + 2; i < offset + count; i++) {
      value += direction * out[i];
      out[i] = value;
    }
  }

  private static void steps(long first, long step, long[] out, int offset, int count) {
    long value = first;
    for (int i = offset; i < offset + count; i++, value += step) {
      out[i] = value;
    }
  }

  /** Every width above 32 is whole bytes, so a value never spans more than one word. */
  private void unpack(int width, long[] out, int offset, int count) throws IOException {
    int length = (width * count + 7) >>> 3;
    in.require(length);
    byte[] bytes = in.window;
    int start = in.position;
    for (int i = 0, bit = 0; i < count; i++, bit += width) {
      out[offset + i] =
          (long) WORDS.get(bytes, start + (bit >>> 3)) << (bit & 7) >>> (Long.SIZE - width);
    }
    in.position += length;
  }

  private long bigEndian(int length) throws IOException {
    in.require(length);
    long value = (long) WORDS.get(in.window, in.position) >>> (Long.SIZE - length * Byte.SIZE);
    in.position += length;
    return value;
  }

  private long varint() throws IOException {
    return signed ? unzigzag(in.nextVarint()) : in.nextVarint();
  }
}
