package io.skep.core.text;

import java.util.stream.LongStream;

/** Runs of decimal digits. */
final class Digits {
  /** The most digits that always fit in a {@code long}. */
  static final int MAX_IN_LONG = 18;

  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> power * 10).limit(MAX_IN_LONG + 1).toArray();

  private Digits() {}

  static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }

  /** Where the run that begins at {@code start} ends. */
  static int end(byte[] bytes, int start, int limit) {
    int position = start;
    while (position < limit && bytes[position] >= '0' && bytes[position] <= '9') {
      position++;
    }
    return position;
  }

  /** The value of a run of at most nine digits. */
  static int value(byte[] bytes, int start, int end) {
    int value = 0;
    for (int i = start; i < end; i++) {
      value = value * 10 + (bytes[i] - '0');
    }
    return value;
  }
}
