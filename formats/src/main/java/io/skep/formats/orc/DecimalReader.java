package io.skep.formats.orc;

import io.skep.core.type.DecimalType;
import io.skep.core.vector.Batch;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import io.skep.formats.io.BadDataException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import org.apache.orc.OrcProto.Stream.Kind;

/** DECIMAL: unscaled values as varints of any length, each with a scale of its own. */
@SuppressWarnings("NullAway.Init") // It is opened before it is read.
final class DecimalReader extends ColumnReader.Scalar {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long CONTINUATION_BITS = 0x8080808080808080L;
  private static final int MAX_VARINT_LENGTH = 19;
  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, n -> n * 10).limit(19).toArray();

  private final DecimalType decimal;
  private OrcStream data;
  private IntegerRuns scaleRuns;
  private long[] scales = {};

  DecimalReader(int id, DecimalType type) {
    super(id, type);
    this.decimal = type;
  }

  @Override
  void openValues(Stripe stripe) throws IOException {
    data = stripe.stream(id, Kind.DATA);
    scaleRuns = stripe.integers(id, Kind.SECONDARY, true);
  }

  @Override
  void seekValues(PrimitiveIterator.OfLong positions) throws IOException {
    data.seek(positions);
    scaleRuns.seek(positions);
  }

  @Override
  void readPacked(Vector out, int count) throws IOException {
    scales = scales.length < count ? new long[Math.max(count, Batch.CAPACITY)] : scales;
    scaleRuns.read(scales, count);
    long[] values =
        out instanceof WideDecimalVector wide ? wide.lows() : ((LongVector) out).values();
    for (int row = 0; row < count; row++) {
      data.prefetch((count - row) * Long.BYTES);
      int first = row;
      row = readShort(values, first, count);
      for (int i = first; i < row && out instanceof WideDecimalVector wide; i++) {
        wide.setUnscaled(i, values[i]);
      }
      if (row < count) {
        out.set(row, decimal.fit(new BigDecimal(nextLong(), Math.toIntExact(scales[row]))));
      }
    }
  }

  /**
   * Reads values of up to eight bytes that need no rounding, and returns the row that is not one.
   */
  private int readShort(long[] values, int first, int count) {
    byte[] bytes = data.window;
    int position = data.position;
    int limit = data.limit;
    int digits = Math.min(decimal.precision(), POWERS_OF_TEN.length - 1);
    int scale = decimal.scale();
    int row = first;
    for (; row < count; row++) {
      long word = (long) WORDS.get(bytes, position);
      long ends = ~word & CONTINUATION_BITS;
      int next = position + (Long.numberOfTrailingZeros(ends) >>> 3) + 1;
      long value =
          IntegerRuns.unzigzag(Long.compress(word & (ends ^ (ends - 1)), ~CONTINUATION_BITS));
      long shift = scale - scales[row];
      if (ends == 0
          || next > limit
          || shift < 0
          || shift > digits
          || Math.abs(value) >= POWERS_OF_TEN[digits - (int) shift]) {
        break;
      }
      values[row] = value * POWERS_OF_TEN[(int) shift];
      position = next;
    }
    data.position = position;
    return row;
  }

  private BigInteger nextLong() throws IOException {
    BigInteger value = BigInteger.ZERO;
    for (int i = 0; i < 2 * MAX_VARINT_LENGTH; i++) {
      int next = data.nextByte();
      value = value.or(BigInteger.valueOf(next & 0x7f).shiftLeft(7 * i));
      if (next < 0x80) {
        return value.testBit(0) ? value.shiftRight(1).not() : value.shiftRight(1);
      }
    }
    throw BadDataException.corrupt("a decimal is too long");
  }
}
