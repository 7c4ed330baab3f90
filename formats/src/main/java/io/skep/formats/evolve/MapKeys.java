package io.skep.formats.evolve;

import io.skep.core.vector.BytesVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.Vector;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps the promise of {@link MapVector}, which files do not: keys are distinct and not NULL. */
public final class MapKeys {
  /** Up to this size, comparing all pairs is cheaper than hashing. */
  private static final int SMALL = 12;

  private MapKeys() {}

  /** Drops NULL keys, and repeats of a key after the first, as Hive's text SerDes do. */
  public static void keepFirst(MapVector map, int row) {
    clean(map, row, false);
  }

  /** Drops NULL keys, and gives a repeated key its last value. */
  public static void keepLast(MapVector map, int row) {
    clean(map, row, true);
  }

  private static void clean(MapVector map, int row, boolean lastWins) {
    int offset = map.offset(row);
    int length = map.length(row);
    Vector keys = map.keys();
    if (length <= SMALL && plainlyDistinct(keys, offset, offset + length)) {
      return;
    }
    Map<Object, Integer> entries = LinkedHashMap.newLinkedHashMap(length);
    for (int entry = offset; entry < offset + length; entry++) {
      Object key = keys.get(entry);
      if (key != null) {
        entries.merge(
            key instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : key,
            entry,
            (first, last) -> lastWins ? last : first);
      }
    }
    if (entries.size() < length) {
      int position = map.allocate(row, entries.size());
      for (int entry : entries.values()) {
        keys.copy(position, keys, entry);
        map.values().copy(position++, map.values(), entry);
      }
    }
  }

  private static boolean plainlyDistinct(Vector keys, int start, int end) {
    for (int i = start; i < end; i++) {
      if (keys.isNull(i)) {
        return false;
      }
      for (int j = start; j < i; j++) {
        if (mayBeEqual(keys, i, j)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean mayBeEqual(Vector keys, int i, int j) {
    return switch (keys) {
      case LongVector longs -> longs.values()[i] == longs.values()[j];
      case BytesVector bytes ->
          Arrays.equals(
              bytes.data(),
              bytes.start(i),
              bytes.start(i) + bytes.length(i),
              bytes.data(),
              bytes.start(j),
              bytes.start(j) + bytes.length(j));
      default -> true;
    };
  }
}
