package io.skep.core.vector;

import io.skep.core.type.MapType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Maps, with their entries in insertion order. A map's keys are distinct and never NULL. */
public final class MapVector extends RepeatedVector {
  MapVector(MapType type, int capacity) {
    super(type, capacity, List.of(type.key(), type.value()));
  }

  public Vector keys() {
    return children().getFirst();
  }

  public Vector values() {
    return children().getLast();
  }

  @Override
  Object getValue(int row) {
    Map<@Nullable Object, @Nullable Object> map = LinkedHashMap.newLinkedHashMap(length(row));
    for (int i = offset(row); i < offset(row) + length(row); i++) {
      map.put(keys().get(i), values().get(i));
    }
    return map;
  }

  @Override
  void setValue(int row, Object value) {
    Map<?, ?> map = (Map<?, ?>) value;
    int position = allocate(row, map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      keys().set(position, entry.getKey());
      values().set(position++, entry.getValue());
    }
  }
}
