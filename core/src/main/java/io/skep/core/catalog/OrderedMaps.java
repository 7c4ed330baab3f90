package io.skep.core.catalog;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Properties keep the order in which they were given, which {@code Map.copyOf} would lose. */
final class OrderedMaps {
  private OrderedMaps() {}

  static Map<String, String> copyOf(Map<String, String> map) {
    return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(map));
  }
}
