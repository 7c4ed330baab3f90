package io.skep.formats.orc;

import io.skep.formats.ColumnBound;
import io.skep.formats.evolve.HybridCalendar;
import io.skep.formats.spi.ValueRange;
import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.time.LocalDate;
import java.util.Set;
import org.apache.orc.OrcProto;
import org.apache.orc.util.BloomFilterUtf8;

/** A bound on a column whose stored values are the table's, or narrower. */
record OrcBound(ColumnBound bound, int id, OrcTail tail) {
  /** The writer's version from which strings' statistics are in the order of their bytes. */
  private static final int SOUND_STRINGS = 1;

  /** The writer's version from which short decimals' statistics are right. */
  private static final int SOUND_DECIMALS = 7;

  private static final Set<OrcProto.Type.Kind> INTEGERS =
      Set.of(OrcProto.Type.Kind.SHORT, OrcProto.Type.Kind.INT, OrcProto.Type.Kind.LONG);

  boolean mayMatch(OrcProto.ColumnStatistics statistics) {
    Object min = null;
    Object max = null;
    if (statistics.getIntStatistics().hasMinimum()) {
      min = statistics.getIntStatistics().getMinimum();
      max = statistics.getIntStatistics().getMaximum();
    } else if (statistics.getDateStatistics().hasMinimum()) {
      min = date(statistics.getDateStatistics().getMinimum());
      max = date(statistics.getDateStatistics().getMaximum());
    } else if (statistics.getDecimalStatistics().hasMinimum()
        && !tail.predatesWriter(SOUND_DECIMALS)) {
      min = new BigDecimal(statistics.getDecimalStatistics().getMinimum());
      max = new BigDecimal(statistics.getDecimalStatistics().getMaximum());
    } else if (isUnpaddedText() && !tail.predatesWriter(SOUND_STRINGS)) {
      OrcProto.StringStatistics strings = statistics.getStringStatistics();
      min = strings.hasMinimum() ? strings.getMinimumBytes().toByteArray() : null;
      max = strings.hasMaximum() ? strings.getMaximumBytes().toByteArray() : null;
    }
    boolean mayHaveNulls = !statistics.hasHasNull() || statistics.getHasNull();
    boolean mayHaveValues = !statistics.hasNumberOfValues() || statistics.getNumberOfValues() > 0;
    return new ValueRange(mayHaveNulls, mayHaveValues, min, max).mayMatch(bound);
  }

  /** Some versions of the C++ writer hashed integers wrongly, so only Java's filters are used. */
  boolean canUseBloomFilters() {
    return bound.test() == ColumnBound.Test.IN
        && tail.isFromJava()
        && (isUnpaddedText() || INTEGERS.contains(tail.footer().getTypes(id).getKind()));
  }

  boolean mayMatch(OrcProto.BloomFilter stored) {
    LongBuffer words =
        stored.getUtf8Bitset().asReadOnlyByteBuffer().order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    long[] bits = new long[words.remaining()];
    words.get(bits);
    BloomFilterUtf8 filter = new BloomFilterUtf8(bits, stored.getNumHashFunctions());
    return bound.values().stream()
        .anyMatch(
            value ->
                value instanceof String text
                    ? filter.testString(text)
                    : filter.testLong(((Number) value).longValue()));
  }

  private boolean isUnpaddedText() {
    OrcProto.Type.Kind kind = tail.footer().getTypes(id).getKind();
    return kind == OrcProto.Type.Kind.STRING || kind == OrcProto.Type.Kind.VARCHAR;
  }

  private LocalDate date(long day) {
    return LocalDate.ofEpochDay(tail.hybridCalendar() ? HybridCalendar.dayToProleptic(day) : day);
  }
}
