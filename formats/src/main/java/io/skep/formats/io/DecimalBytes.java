package io.skep.formats.io;

import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import java.math.BigInteger;

/** Unscaled decimals as big-endian two's complement, which Parquet, Avro and RCFile all use. */
public final class DecimalBytes {
  private DecimalBytes() {}

  /** Reads a value whose scale is the vector's. */
  public static void read(byte[] bytes, int start, int length, Vector out, int row) {
    long low = length > 0 ? bytes[start] >> 7 : 0;
    long high = low;
    for (int i = start; i < start + length; i++) {
      high = high << 8 | low >>> 56;
      low = low << 8 | (bytes[i] & 0xff);
    }
    if (out instanceof WideDecimalVector wide) {
      wide.highs()[row] = high;
      wide.lows()[row] = low;
    } else {
      ((LongVector) out).values()[row] = low;
    }
  }

  /** A row's unscaled value in {@code length} bytes, which must be enough. */
  public static byte[] write(Vector in, int row, int length) {
    long low =
        in instanceof WideDecimalVector wide ? wide.lows()[row] : ((LongVector) in).values()[row];
    long high = in instanceof WideDecimalVector wide ? wide.highs()[row] : low >> 63;
    byte[] bytes = new byte[length];
    for (int i = length - 1; i >= 0; i--) {
      bytes[i] = (byte) low;
      low = low >>> 8 | high << 56;
      high >>= 8;
    }
    return bytes;
  }

  /** The fewest bytes that hold every value of this many digits. */
  public static int lengthFor(int precision) {
    return BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1;
  }
}
