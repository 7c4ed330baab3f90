package io.skep.core.text;

import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;

/** Reads an integer from {@code -max - 1} to {@code max}. As in Hive, a fraction is dropped. */
record IntegerParser(long max) implements TextParser {
  @Override
  public boolean parse(byte[] bytes, int start, int end, Vector vector, int row) {
    long value = Digits.ofWord(bytes, start, end);
    ((LongVector) vector).values()[row] = value;
    return value >= 0 ? value <= max : parseByDigit(bytes, start, end, vector, row);
  }

  private boolean parseByDigit(byte[] bytes, int start, int end, Vector vector, int row) {
    if (start == end) {
      return false;
    }
    boolean negative = bytes[start] == '-';
    int first = negative || bytes[start] == '+' ? start + 1 : start;
    int position = first;
    // Summed below zero, where the range is the larger.
    long sum = 0;
    for (; position < end; position++) {
      int digit = bytes[position] - '0';
      if (digit < 0 || digit > 9) {
        break;
      }
      if (sum < Long.MIN_VALUE / 10 || sum * 10 < Long.MIN_VALUE + digit) {
        return false;
      }
      sum = sum * 10 - digit;
    }
    boolean wellFormed =
        position == end ? end > first : end - first > 1 && isFraction(bytes, position, end);
    ((LongVector) vector).values()[row] = negative ? sum : -sum;
    return wellFormed && sum >= (negative ? -max - 1 : -max);
  }

  private static boolean isFraction(byte[] bytes, int start, int end) {
    return bytes[start] == '.' && Digits.end(bytes, start + 1, end) == end;
  }
}
