package io.skep.core.vector;

import io.skep.core.type.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decimals of more than 18 digits, unscaled, as the two halves of a 128-bit integer. */
public final class WideDecimalVector extends Vector {
  private final int scale;
  private long[] highs;
  private long[] lows;

  WideDecimalVector(DecimalType type, int capacity) {
    super(type, capacity);
    scale = type.scale();
    highs = new long[capacity];
    lows = new long[capacity];
  }

  public long[] highs() {
    return highs;
  }

  public long[] lows() {
    return lows;
  }

  /** Whether the low half alone is the unscaled value, as it is for most real data. */
  public boolean fitsLong(int row) {
    return highs[row] == lows[row] >> 63;
  }

  public void setUnscaled(int row, long unscaled) {
    highs[row] = unscaled >> 63;
    lows[row] = unscaled;
  }

  public void setUnscaled(int row, BigInteger unscaled) {
    highs[row] = unscaled.shiftRight(Long.SIZE).longValue();
    lows[row] = unscaled.longValue();
  }

  public BigDecimal getDecimal(int row) {
    if (fitsLong(row)) {
      return BigDecimal.valueOf(lows[row], scale);
    }
    byte[] bytes =
        ByteBuffer.allocate(2 * Long.BYTES).putLong(highs[row]).putLong(lows[row]).array();
    return new BigDecimal(new BigInteger(bytes), scale);
  }

  @Override
  Object getValue(int row) {
    return getDecimal(row);
  }

  @Override
  void setValue(int row, Object value) {
    setUnscaled(
        row, ((BigDecimal) value).setScale(scale, RoundingMode.UNNECESSARY).unscaledValue());
  }

  @Override
  void copyValue(int row, Vector source, int sourceRow) {
    WideDecimalVector from = (WideDecimalVector) source;
    highs[row] = from.highs[sourceRow];
    lows[row] = from.lows[sourceRow];
  }

  @Override
  void grow(int capacity) {
    highs = Arrays.copyOf(highs, capacity);
    lows = Arrays.copyOf(lows, capacity);
  }
}
