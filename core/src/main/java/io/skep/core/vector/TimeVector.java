package io.skep.core.vector;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;

/**
 * Timestamps and day-time intervals, as whole seconds (since 1970, for timestamps) plus 0 to
 * 999,999,999 nanoseconds. A TIMESTAMP has no zone and is counted as if it were in UTC.
 */
public final class TimeVector extends Vector {
  private long[] seconds;
  private int[] nanos;

  TimeVector(Type type, int capacity) {
    super(type, capacity);
    seconds = new long[capacity];
    nanos = new int[capacity];
  }

  public long[] seconds() {
    return seconds;
  }

  public int[] nanos() {
    return nanos;
  }

  public void setTime(int row, long second, int nano) {
    seconds[row] = second;
    nanos[row] = nano;
  }

  @Override
  Object getValue(int row) {
    if (type() == Primitive.TIMESTAMP) {
      return LocalDateTime.ofEpochSecond(seconds[row], nanos[row], ZoneOffset.UTC);
    }
    return type() == Primitive.TIMESTAMP_LOCAL_TZ
        ? Instant.ofEpochSecond(seconds[row], nanos[row])
        : Duration.ofSeconds(seconds[row], nanos[row]);
  }

  @Override
  void setValue(int row, Object value) {
    switch (value) {
      case LocalDateTime time -> setTime(row, time.toEpochSecond(ZoneOffset.UTC), time.getNano());
      case Instant instant -> setTime(row, instant.getEpochSecond(), instant.getNano());
      case Duration duration -> setTime(row, duration.getSeconds(), duration.getNano());
      default -> throw new IllegalArgumentException(value.getClass() + " is not a " + type());
    }
  }

  @Override
  void copyValue(int row, Vector source, int sourceRow) {
    TimeVector from = (TimeVector) source;
    setTime(row, from.seconds[sourceRow], from.nanos[sourceRow]);
  }

  @Override
  void grow(int capacity) {
    seconds = Arrays.copyOf(seconds, capacity);
    nanos = Arrays.copyOf(nanos, capacity);
  }
}
