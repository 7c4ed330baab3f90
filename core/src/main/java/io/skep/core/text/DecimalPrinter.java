package io.skep.core.text;

import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;

/** Writes a decimal with all the digits of its scale. */
record DecimalPrinter(int scale) implements TextPrinter {
  @Override
  public void print(Vector vector, int row, TextBuffer out) {
    if (vector instanceof LongVector narrow) {
      print(narrow.values()[row], out);
      return;
    }
    WideDecimalVector wide = (WideDecimalVector) vector;
    if (wide.fitsLong(row) && wide.lows()[row] != Long.MIN_VALUE && scale <= Digits.MAX_IN_LONG) {
      print(wide.lows()[row], out);
    } else {
      out.append(wide.getDecimal(row).toPlainString());
    }
  }

  private void print(long unscaled, TextBuffer out) {
    if (unscaled < 0) {
      out.append('-');
    }
    long magnitude = Math.abs(unscaled);
    long unit = Digits.powerOfTen(scale);
    long whole = magnitude / unit;
    out.appendDigits(whole, 1);
    if (scale > 0) {
      out.append('.');
      out.appendDigits(magnitude - whole * unit, scale);
    }
  }
}
