package io.skep.formats.orc;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.HybridCalendar;
import io.skep.formats.evolve.ZoneShift;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.PrimitiveIterator;
import org.apache.orc.OrcProto.Stream.Kind;

/** Timestamps: seconds since 2015 began in the writer's zone, and nanoseconds. */
@SuppressWarnings("NullAway.Init") // It is opened before it is read.
final class TimestampReader extends ColumnReader.Scalar {
  static final int NANOS_PER_MILLI = 1_000_000;

  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final LocalDate EPOCH = LocalDate.of(2015, 1, 1);

  /** The low three bits of the nanoseconds say how many zeros were cut from their end. */
  private static final long[] FACTORS = {
    1, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000
  };

  private final boolean hybridCalendar;
  private IntegerRuns seconds;
  private IntegerRuns nanos;
  private ZoneShift zone;
  private long epoch;
  private long[] packedNanos = {};

  TimestampReader(int id, Type type, boolean hybridCalendar) {
    super(id, type);
    this.hybridCalendar = hybridCalendar;
  }

  @Override
  void openValues(Stripe stripe) throws IOException {
    seconds = stripe.integers(id, Kind.DATA, true);
    nanos = stripe.integers(id, Kind.SECONDARY, false);
    ZoneId writer = type == Primitive.TIMESTAMP ? stripe.writerZone() : ZoneOffset.UTC;
    zone = ZoneShift.of(writer, true);
    epoch = EPOCH.atStartOfDay(writer).toEpochSecond();
  }

  @Override
  void seekValues(PrimitiveIterator.OfLong positions) throws IOException {
    seconds.seek(positions);
    nanos.seek(positions);
  }

  @Override
  void readPacked(Vector out, int count) throws IOException {
    TimeVector times = (TimeVector) out;
    packedNanos = packedNanos.length < count ? new long[count] : packedNanos;
    seconds.read(times.seconds(), count);
    nanos.read(packedNanos, count);
    for (int row = 0; row < count; row++) {
      long nano = (packedNanos[row] >> 3) * FACTORS[(int) packedNanos[row] & 7];
      long second = times.seconds()[row] + epoch;
      // Writers round the milliseconds before 1970 towards zero; a few write negative nanoseconds.
      second -= second < 0 && nano >= NANOS_PER_MILLI ? 1 : 0;
      second = zone.toLocal(second + Math.floorDiv(nano, NANOS_PER_SECOND));
      second = hybridCalendar ? HybridCalendar.secondToProleptic(second) : second;
      times.setTime(row, second, (int) Math.floorMod(nano, NANOS_PER_SECOND));
    }
  }
}
