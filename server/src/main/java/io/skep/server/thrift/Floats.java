package io.skep.server.thrift;

/** A FLOAT travels as a double. Hive sends the one that prints the same: 1.1, not 1.100000023. */
final class Floats {
  private static final double SMALLEST_QUICK = 1e-3;
  private static final double LARGEST_QUICK = 1e7;
  private static final double FINEST_SCALE = 1e12;

  private Floats() {}

  static double asPrinted(float value) {
    double size = Math.abs(value);
    if (size >= SMALLEST_QUICK && size < LARGEST_QUICK) {
      // The first number of decimals that gives the float back is the one that it prints with.
      for (double scale = 1; scale <= FINEST_SCALE; scale *= 10) {
        double rounded = Math.rint(value * scale) / scale;
        if ((float) rounded == value) {
          return rounded;
        }
      }
    }
    return value == 0 ? value : Double.parseDouble(Float.toString(value));
  }
}
