package io.skep.core.vector;

import io.skep.core.type.ArrayType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arrays. */
public final class ArrayVector extends RepeatedVector {
  ArrayVector(ArrayType type, int capacity) {
    super(type, capacity, List.of(type.element()));
  }

  public Vector elements() {
    return children().getFirst();
  }

  @Override
  Object getValue(int row) {
    List<@Nullable Object> array = new ArrayList<>(length(row));
    for (int i = 0; i < length(row); i++) {
      array.add(elements().get(offset(row) + i));
    }
    return array;
  }

  @Override
  void setValue(int row, Object value) {
    List<?> array = (List<?>) value;
    int position = allocate(row, array.size());
    for (Object element : array) {
      elements().set(position++, element);
    }
  }
}
