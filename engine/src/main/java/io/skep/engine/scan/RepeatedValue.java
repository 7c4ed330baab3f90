package io.skep.engine.scan;

import io.skep.core.type.Type;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/** One value as a column of any length. Rows that an earlier batch needed stay as they are. */
final class RepeatedValue {
  private final Vector vector;
  private int filled = 1;

  RepeatedValue(Type type, @Nullable Object value) {
    vector = Vector.create(type, 1);
    vector.set(0, value);
  }

  Vector column(int rows) {
    vector.ensureCapacity(rows);
    for (; filled < rows; filled++) {
      if (vector instanceof BytesVector text && !text.isNull(0)) {
        text.setSlice(filled, text.start(0), text.length(0));
      } else {
        vector.copy(filled, vector, 0);
      }
    }
    return vector;
  }
}
