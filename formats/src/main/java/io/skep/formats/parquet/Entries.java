package io.skep.formats.parquet;

import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.Vector;
import java.util.Arrays;

/** One field's entries for a batch: the levels of each, and the row that holds its value. */
final class Entries {
  /** Stands for the row of an entry that is NULL or empty, at this field or above it. */
  static final int ABSENT = -1;

  int[] rows = {};
  int[] repetitions = {};
  int[] definitions = {};
  int count;

  void setToRows(int rowCount) {
    reserve(rowCount);
    count = rowCount;
    Arrays.setAll(rows, row -> row);
  }

  /** Becomes the entries of an optional field, from those of its parent. */
  void setToOptional(Entries parent, Vector field) {
    reserve(parent.count);
    count = parent.count;
    System.arraycopy(parent.repetitions, 0, repetitions, 0, count);
    for (int i = 0; i < count; i++) {
      int row = parent.rows[i];
      boolean present = row != ABSENT && !field.isNull(row);
      rows[i] = present ? row : ABSENT;
      definitions[i] = parent.definitions[i] + (present ? 1 : 0);
    }
  }

  /** Becomes the entries of the elements of collections that repeat at this level. */
  void setToElements(Entries parent, RepeatedVector collections, int level) {
    count = 0;
    for (int i = 0; i < parent.count; i++) {
      int row = parent.rows[i];
      int length = row == ABSENT ? 0 : collections.length(row);
      reserve(count + Math.max(length, 1));
      if (length == 0) {
        add(ABSENT, parent.repetitions[i], parent.definitions[i]);
      }
      for (int element = 0; element < length; element++) {
        add(
            collections.offset(row) + element,
            element == 0 ? parent.repetitions[i] : level,
            parent.definitions[i] + 1);
      }
    }
  }

  private void add(int row, int repetition, int definition) {
    rows[count] = row;
    repetitions[count] = repetition;
    definitions[count++] = definition;
  }

  private void reserve(int needed) {
    if (needed > rows.length) {
      rows = Arrays.copyOf(rows, Math.max(needed, 2 * rows.length));
      repetitions = Arrays.copyOf(repetitions, rows.length);
      definitions = Arrays.copyOf(definitions, rows.length);
    }
  }
}
