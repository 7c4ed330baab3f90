package io.skep.engine.duckdb.chunk;

import io.skep.core.type.Primitive;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Marks the rows that hold no value. Null stands for a mask that marks none. */
final class Masks {
  private Masks() {}

  /** The rows that are NULL or already marked. */
  static boolean @Nullable [] nulls(Vector vector, int count, boolean @Nullable [] marked) {
    boolean all = vector.type() == Primitive.VOID;
    if (!vector.mayHaveNulls() && !all) {
      return marked;
    }
    boolean[] nulls = new boolean[count];
    for (int row = 0; row < count; row++) {
      nulls[row] = all || vector.isNull(row) || (marked != null && marked[row]);
    }
    return nulls;
  }

  /** The rows of the children that no unmarked row of the vector uses. */
  static boolean @Nullable [] unusedChildren(
      RepeatedVector vector, int count, boolean @Nullable [] marked) {
    int covered = 0;
    for (int row = 0; row < count; row++) {
      if ((marked == null || !marked[row]) && vector.offset(row) <= covered) {
        covered = Math.max(covered, vector.offset(row) + vector.length(row));
      }
    }
    if (covered >= vector.childCount()) {
      return null;
    }
    boolean[] unused = new boolean[vector.childCount()];
    Arrays.fill(unused, true);
    for (int row = 0; row < count; row++) {
      if (marked == null || !marked[row]) {
        Arrays.fill(unused, vector.offset(row), vector.offset(row) + vector.length(row), false);
      }
    }
    return unused;
  }
}
