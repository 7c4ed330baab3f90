package io.skep.formats.parquet;

/** The physical values of a page, in order. */
abstract class PageValues {
  /** Where {@link #nextBytes} found its value. */
  byte[] bytes = {};

  int start;
  int length;

  /** Reads BOOLEAN, INT32 or INT64 values. */
  abstract void readLongs(long[] target, int offset, int count);

  /** Reads FLOAT or DOUBLE values. */
  abstract void readDoubles(double[] target, int offset, int count);

  /** Moves to the next BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY or INT96 value. */
  abstract void nextBytes();
}
