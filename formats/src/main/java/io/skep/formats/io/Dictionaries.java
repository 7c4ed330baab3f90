package io.skep.formats.io;

import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;

/** Looks values up in a column's dictionary. */
public final class Dictionaries {
  /** Copying this many bytes in bulk costs about as much as copying one value by itself. */
  private static final int BYTES_PER_COPY = 32;

  private Dictionaries() {}

  public static void gather(
      Vector dictionary, int size, int[] ids, int count, Vector out, int offset) {
    int outside = 0;
    for (int i = 0; i < count; i++) {
      outside |= ids[i] | (size - 1 - ids[i]);
    }
    if (outside < 0) {
      throw BadDataException.corrupt("an id is not in its dictionary");
    }
    switch (dictionary) {
      case LongVector longs -> {
        long[] from = longs.values();
        long[] to = ((LongVector) out).values();
        for (int i = 0; i < count; i++) {
          to[offset + i] = from[ids[i]];
        }
      }
      case DoubleVector doubles -> {
        double[] from = doubles.values();
        double[] to = ((DoubleVector) out).values();
        for (int i = 0; i < count; i++) {
          to[offset + i] = from[ids[i]];
        }
      }
      case BytesVector bytes -> gather(bytes, ids, count, (BytesVector) out, offset);
      default -> {
        for (int i = 0; i < count; i++) {
          out.copy(offset + i, dictionary, ids[i]);
        }
      }
    }
  }

  private static void gather(BytesVector from, int[] ids, int count, BytesVector to, int offset) {
    if (from.usedBytes() < (long) count * BYTES_PER_COPY) {
      to.setBytes(offset, from.data(), 0, from.usedBytes());
      int base = to.start(offset);
      for (int i = 0; i < count; i++) {
        to.setSlice(offset + i, base + from.start(ids[i]), from.length(ids[i]));
      }
    } else {
      for (int i = 0; i < count; i++) {
        to.setBytes(offset + i, from.data(), from.start(ids[i]), from.length(ids[i]));
      }
    }
  }
}
