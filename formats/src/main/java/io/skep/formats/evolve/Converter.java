package io.skep.formats.evolve;

import io.skep.core.vector.Vector;

/** Copies a value into a vector of another type. One that does not fit becomes NULL. */
@FunctionalInterface
public interface Converter {
  /** Converts a value that is not NULL. */
  void convert(Vector source, int sourceRow, Vector target, int row);

  default void convertNullable(Vector source, int sourceRow, Vector target, int row) {
    if (source.isNull(sourceRow)) {
      target.setNull(row);
    } else {
      convert(source, sourceRow, target, row);
    }
  }
}
