package io.skep.core.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.Vector;
import java.util.function.ToDoubleFunction;

/** FLOAT and DOUBLE as text, in Java's syntax. */
final class FloatingText {
  private static final long EXACT_IN_DOUBLE = 1L << 53;
  private static final long EXACT_IN_FLOAT = 1L << 24;
  private static final int MAX_POWER_EXACT_IN_FLOAT = 10;

  private FloatingText() {}

  static boolean parseDouble(byte[] bytes, int start, int end, Vector vector, int row) {
    long unscaled = PlainNumber.unscaled(bytes, start, end);
    if (unscaled == PlainNumber.OTHER || Math.abs(unscaled) > EXACT_IN_DOUBLE) {
      return parseSlowly(bytes, start, end, vector, row, Double::parseDouble);
    }
    // Both operands are exact, so the one division rounds correctly.
    double power = (double) Digits.powerOfTen(PlainNumber.scale(bytes, start, end));
    double magnitude = Math.abs(unscaled) / power;
    ((DoubleVector) vector).values()[row] = bytes[start] == '-' ? -magnitude : magnitude;
    return true;
  }

  static boolean parseFloat(byte[] bytes, int start, int end, Vector vector, int row) {
    long unscaled = PlainNumber.unscaled(bytes, start, end);
    int scale = PlainNumber.scale(bytes, start, end);
    if (unscaled == PlainNumber.OTHER
        || Math.abs(unscaled) > EXACT_IN_FLOAT
        || scale > MAX_POWER_EXACT_IN_FLOAT) {
      return parseSlowly(bytes, start, end, vector, row, Float::parseFloat);
    }
    float magnitude = (float) Math.abs(unscaled) / (float) Digits.powerOfTen(scale);
    ((DoubleVector) vector).values()[row] = bytes[start] == '-' ? -magnitude : magnitude;
    return true;
  }

  static void printDouble(Vector vector, int row, TextBuffer out) {
    out.append(Double.toString(((DoubleVector) vector).values()[row]));
  }

  static void printFloat(Vector vector, int row, TextBuffer out) {
    out.append(Float.toString((float) ((DoubleVector) vector).values()[row]));
  }

  private static boolean parseSlowly(
      byte[] bytes, int start, int end, Vector vector, int row, ToDoubleFunction<String> parser) {
    int first = Utf8.trimStart(bytes, start, end);
    // Empty cells and words are common, and an exception for each would be slow.
    if (first == end || "0123456789+-.NI".indexOf(bytes[first]) < 0) {
      return false;
    }
    try {
      ((DoubleVector) vector).values()[row] =
          parser.applyAsDouble(new String(bytes, first, end - first, ISO_8859_1));
      return true;
    } catch (NumberFormatException _) {
      return false;
    }
  }
}
