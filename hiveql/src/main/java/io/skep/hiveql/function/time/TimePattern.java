package io.skep.hiveql.function.time;

import io.skep.hiveql.function.define.Row;

/** A pattern such as {@code yyyy-MM-dd}, in one time zone, for one thread. */
interface TimePattern {
  /** What {@link #parse} gives for text that does not fit. */
  long NO_TIME = Long.MIN_VALUE;

  /** Sets the row's result to an instant as text, or to NULL if the pattern cannot show it. */
  void format(long epochSecond, int nanos, Row row);

  /** The seconds since 1970 that the text names. */
  long parse(byte[] data, int start, int end);
}
