package io.skep.hiveql.function.hash;

import io.skep.hiveql.function.define.Row;
import java.util.HexFormat;

/** Bytes as hexadecimal digits. */
final class Hex {
  static final HexFormat LOWER = HexFormat.of();
  static final HexFormat UPPER = LOWER.withUpperCase();

  private Hex() {}

  static void write(Row row, byte[] data, int start, int end, HexFormat format) {
    int position = row.allocate(2L * (end - start));
    byte[] out = row.resultData();
    for (int i = start; i < end; i++) {
      out[position++] = (byte) format.toHighHexDigit(data[i]);
      out[position++] = (byte) format.toLowHexDigit(data[i]);
    }
  }

  /** An odd number of digits is read as if a zero came first. */
  static void read(Row row) {
    String digits = row.getString(0);
    try {
      row.set(LOWER.parseHex(digits.length() % 2 == 0 ? digits : "0" + digits));
    } catch (IllegalArgumentException e) {
      row.setNull();
    }
  }
}
