package io.skep.core.vector;

import io.skep.core.type.StructType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Structs, as one vector for each field. The fields of a NULL struct are arbitrary. */
public final class StructVector extends Vector {
  private final List<Vector> fields;

  StructVector(StructType type, int capacity) {
    super(type, capacity);
    fields = type.fieldTypes().stream().map(field -> create(field, capacity)).toList();
  }

  public List<Vector> fields() {
    return fields;
  }

  @Override
  public void reset() {
    super.reset();
    fields.forEach(Vector::reset);
  }

  @Override
  Object getValue(int row) {
    List<@Nullable Object> struct = new ArrayList<>(fields.size());
    for (Vector field : fields) {
      struct.add(field.get(row));
    }
    return struct;
  }

  @Override
  void setValue(int row, Object value) {
    List<?> struct = (List<?>) value;
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).set(row, struct.get(i));
    }
  }

  @Override
  void copyValue(int row, Vector source, int sourceRow) {
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).copy(row, ((StructVector) source).fields.get(i), sourceRow);
    }
  }

  @Override
  void grow(int capacity) {
    fields.forEach(field -> field.ensureCapacity(capacity));
  }
}
