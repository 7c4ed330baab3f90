package io.skep.engine.duckdb.capi;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Reads and writes native memory by address. Nothing is checked on the native side. */
public final class Memory {
  private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private Memory() {}

  public static long getLong(long address) {
    return ALL.get(ValueLayout.JAVA_LONG_UNALIGNED, address);
  }

  public static void putLong(long address, long value) {
    ALL.set(ValueLayout.JAVA_LONG_UNALIGNED, address, value);
  }

  public static String getString(long address) {
    return ALL.getString(address);
  }

  public static void readBytes(long address, byte[] target, int start, int count) {
    MemorySegment.copy(ALL, ValueLayout.JAVA_BYTE, address, target, start, count);
  }

  /** Copies {@code count} elements into the start of a primitive array. */
  public static void read(long address, Object array, int count) {
    MemorySegment.copy(ALL, layout(array), address, array, 0, count);
  }

  /** Copies the first {@code count} elements of a primitive array. */
  public static void write(Object array, int count, long address) {
    MemorySegment.copy(array, 0, ALL, layout(array), address, count);
  }

  private static ValueLayout layout(Object array) {
    return switch (array) {
      case long[] _ -> ValueLayout.JAVA_LONG_UNALIGNED;
      case byte[] _ -> ValueLayout.JAVA_BYTE;
      case int[] _ -> ValueLayout.JAVA_INT_UNALIGNED;
      case double[] _ -> ValueLayout.JAVA_DOUBLE_UNALIGNED;
      case short[] _ -> ValueLayout.JAVA_SHORT_UNALIGNED;
      case float[] _ -> ValueLayout.JAVA_FLOAT_UNALIGNED;
      default -> throw new IllegalArgumentException("Not an array of numbers: " + array.getClass());
    };
  }
}
