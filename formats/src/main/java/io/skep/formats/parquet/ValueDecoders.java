package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.core.type.Primitive;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import io.skep.formats.evolve.HybridCalendar;
import io.skep.formats.io.DecimalBytes;
import io.skep.formats.io.Texts;
import io.skep.formats.parquet.ParquetField.Leaf;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Turns the physical values of a leaf into those of its Hive type. */
final class ValueDecoders {
  static final long JULIAN_DAY_OF_1970 = 2_440_588;
  static final long SECONDS_PER_DAY = 86_400;
  private static final long MICROS_PER_SECOND = 1_000_000;
  static final long NANOS_PER_SECOND = 1_000_000_000;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  /** Reads {@code count} values into a vector, from the row {@code offset}. */
  interface Decoder {
    void decode(PageValues in, Vector out, int offset, int count);
  }

  private ValueDecoders() {}

  static Decoder of(Leaf leaf, WriterClock clock) {
    return switch (leaf.meaning()) {
      case SIGNED -> ValueDecoders::longs;
      case UNSIGNED -> ValueDecoders::unsigned;
      case FLOATING ->
          (in, out, offset, count) -> in.readDoubles(((DoubleVector) out).values(), offset, count);
      case DECIMAL ->
          switch (requireNonNull(leaf.node().element().getType())) {
            case INT32, INT64 -> ValueDecoders::longs;
            default -> ValueDecoders::binaryDecimals;
          };
      case DATE -> clock.hybridDays() ? ValueDecoders::hybridDays : ValueDecoders::longs;
      case TEXT -> ValueDecoders::text;
      case BYTES -> ValueDecoders::bytes;
      case INT96 -> int96(leaf, clock);
      case MILLIS -> timestamps(leaf, clock, 1_000);
      case MICROS -> timestamps(leaf, clock, MICROS_PER_SECOND);
      case NANOS -> timestamps(leaf, clock, NANOS_PER_SECOND);
    };
  }

  private static void longs(PageValues in, Vector out, int offset, int count) {
    if (out instanceof WideDecimalVector wide) {
      in.readLongs(wide.lows(), offset, count);
      for (int row = offset; row < offset + count; row++) {
        wide.setUnscaled(row, wide.lows()[row]);
      }
    } else {
      in.readLongs(((LongVector) out).values(), offset, count);
    }
  }

  private static void unsigned(PageValues in, Vector out, int offset, int count) {
    longs(in, out, offset, count);
    if (out instanceof WideDecimalVector wide) {
      Arrays.fill(wide.highs(), offset, offset + count, 0);
    } else {
      long[] values = ((LongVector) out).values();
      for (int row = offset; row < offset + count; row++) {
        values[row] &= 0xffffffffL;
      }
    }
  }

  private static void hybridDays(PageValues in, Vector out, int offset, int count) {
    long[] days = ((LongVector) out).values();
    in.readLongs(days, offset, count);
    for (int row = offset; row < offset + count; row++) {
      days[row] = HybridCalendar.dayToProleptic(days[row]);
    }
  }

  private static void binaryDecimals(PageValues in, Vector out, int offset, int count) {
    for (int row = offset; row < offset + count; row++) {
      in.nextBytes();
      DecimalBytes.read(in.bytes, in.start, in.length, out, row);
    }
  }

  private static void text(PageValues in, Vector out, int offset, int count) {
    bytes(in, out, offset, count);
    Texts.repair((BytesVector) out, offset, count);
  }

  private static void bytes(PageValues in, Vector out, int offset, int count) {
    BytesVector vector = (BytesVector) out;
    for (int row = offset; row < offset + count; row++) {
      in.nextBytes();
      vector.setBytes(row, in.bytes, in.start, in.length);
    }
  }

  private static Decoder int96(Leaf leaf, WriterClock clock) {
    boolean wallClock = leaf.type() == Primitive.TIMESTAMP;
    return (in, out, offset, count) -> {
      for (int row = offset; row < offset + count; row++) {
        in.nextBytes();
        long nanos = (long) LONGS.get(in.bytes, in.start);
        long day = (int) INTS.get(in.bytes, in.start + Long.BYTES) - JULIAN_DAY_OF_1970;
        // Counted in microseconds, whose overflow undoes Spark's for the furthest years.
        long micros = day * SECONDS_PER_DAY * MICROS_PER_SECOND + Math.floorDiv(nanos, 1_000);
        long second = Math.floorDiv(micros, MICROS_PER_SECOND);
        long nano = Math.floorMod(micros, MICROS_PER_SECOND) * 1_000 + Math.floorMod(nanos, 1_000);
        second = wallClock ? clock.int96Zone().toLocal(second) : second;
        second = clock.hybridInt96() ? HybridCalendar.secondToProleptic(second) : second;
        ((TimeVector) out).setTime(row, second, (int) nano);
      }
    };
  }

  private static Decoder timestamps(Leaf leaf, WriterClock clock, long perSecond) {
    boolean shift =
        leaf.type() == Primitive.TIMESTAMP && FieldBinder.isInstant(leaf.node().element());
    return (in, out, offset, count) -> {
      TimeVector times = (TimeVector) out;
      in.readLongs(times.seconds(), offset, count);
      for (int row = offset; row < offset + count; row++) {
        long ticks = times.seconds()[row];
        long second = Math.floorDiv(ticks, perSecond);
        second = shift ? clock.instantZone().toLocal(second) : second;
        second = clock.hybridInstants() ? HybridCalendar.secondToProleptic(second) : second;
        times.setTime(
            row, second, (int) (Math.floorMod(ticks, perSecond) * (NANOS_PER_SECOND / perSecond)));
      }
    };
  }
}
