package io.skep.formats.parquet;

import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.formats.io.BadDataException;

/** Looks values up in a chunk's dictionary. */
final class Dictionaries {
  private Dictionaries() {}

  static void gather(Vector dictionary, int size, int[] ids, int count, Vector out, int offset) {
    int outside = 0;
    for (int i = 0; i < count; i++) {
      outside |= ids[i] | (size - 1 - ids[i]);
    }
    if (outside < 0) {
      throw BadDataException.corrupt("an id is not in its dictionary");
    }
    switch (dictionary) {
      case LongVector longs ->
          gather(longs.values(), ids, count, ((LongVector) out).values(), offset);
      case DoubleVector doubles -> {
        double[] from = doubles.values();
        double[] to = ((DoubleVector) out).values();
        for (int i = 0; i < count; i++) {
          to[offset + i] = from[ids[i]];
        }
      }
      case BytesVector bytes -> {
        BytesVector to = (BytesVector) out;
        for (int i = 0; i < count; i++) {
          to.setBytes(offset + i, bytes.data(), bytes.start(ids[i]), bytes.length(ids[i]));
        }
      }
      default -> {
        for (int i = 0; i < count; i++) {
          out.copy(offset + i, dictionary, ids[i]);
        }
      }
    }
  }

  private static void gather(long[] from, int[] ids, int count, long[] to, int offset) {
    for (int i = 0; i < count; i++) {
      to[offset + i] = from[ids[i]];
    }
  }
}
