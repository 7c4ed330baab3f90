package io.skep.formats.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.skep.core.type.Primitive;
import io.skep.core.vector.Vector;
import io.skep.formats.ColumnBound;
import io.skep.formats.evolve.HybridCalendar;
import io.skep.formats.parquet.ParquetField.Leaf;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.Statistics;

/** What the statistics of a column chunk rule out. */
final class ChunkStatistics {
  private ChunkStatistics() {}

  /** Whether no date of an INT32 chunk is older than the Gregorian calendar. */
  static boolean hasOnlyGregorianDays(ColumnMetaData metadata) {
    Statistics statistics = metadata.getStatistics();
    if (statistics == null) {
      return false;
    }
    byte[] min = statistics.isSetMin_value() ? statistics.getMin_value() : statistics.getMin();
    if (min == null || min.length != Integer.BYTES) {
      return allNull(metadata);
    }
    return ByteBuffer.wrap(min).order(ByteOrder.LITTLE_ENDIAN).getInt()
        >= HybridCalendar.FIRST_GREGORIAN_DAY;
  }

  /** False if no value of a top-level column's chunk satisfies the bound. */
  static boolean mayMatch(
      ColumnMetaData metadata, Leaf leaf, WriterClock clock, ColumnBound bound) {

    Statistics statistics = metadata.getStatistics();
    if (statistics == null) {
      return true;
    }
    if (bound.test() == ColumnBound.Test.IS_NULL) {
      return !statistics.isSetNull_count() || statistics.getNull_count() != 0;
    }
    if (allNull(metadata)) {
      return false;
    }
    // The older min and max fields were ordered as signed bytes, so only these are trusted.
    if (!statistics.isSetMin_value() || !statistics.isSetMax_value() || !isOrdered(leaf)) {
      return true;
    }
    Object min = decode(statistics.getMin_value(), leaf, clock);
    Object max = decode(statistics.getMax_value(), leaf, clock);
    List<Object> values = bound.values();
    return switch (bound.test()) {
      case IN -> values.stream().anyMatch(v -> compare(min, v) <= 0 && compare(max, v) >= 0);
      case LESS -> compare(min, values.getFirst()) < 0;
      case LESS_OR_EQUAL -> compare(min, values.getFirst()) <= 0;
      case GREATER -> compare(max, values.getFirst()) > 0;
      case GREATER_OR_EQUAL -> compare(max, values.getFirst()) >= 0;
      case IS_NULL, IS_NOT_NULL -> true;
    };
  }

  private static boolean allNull(ColumnMetaData metadata) {
    Statistics statistics = metadata.getStatistics();
    return statistics != null
        && statistics.isSetNull_count()
        && statistics.getNull_count() == metadata.getNum_values();
  }

  /** NaN escapes the statistics of floats, and a zone's clock does not always run forwards. */
  private static boolean isOrdered(Leaf leaf) {
    return switch (leaf.meaning()) {
      case SIGNED -> leaf.type() != Primitive.BOOLEAN;
      case DECIMAL, DATE, TEXT -> true;
      case UNSIGNED, FLOATING, BYTES, INT96, MILLIS, MICROS, NANOS -> false;
    };
  }

  private static Object decode(byte[] value, Leaf leaf, WriterClock clock) {
    if (leaf.meaning() == ParquetField.Meaning.TEXT) {
      return value;
    }
    Vector vector = Vector.create(leaf.type(), 1);
    ValueDecoders.of(leaf, clock)
        .decode(PlainValues.ofStatistic(value, leaf.node().element()), vector, 0, 1);
    return requireNonNull(vector.get(0));
  }

  private static int compare(Object statistic, Object value) {
    return switch (statistic) {
      case byte[] text -> Arrays.compareUnsigned(text, ((String) value).getBytes(UTF_8));
      case BigDecimal decimal -> decimal.compareTo((BigDecimal) value);
      case LocalDate date -> date.compareTo((LocalDate) value);
      default -> Long.compare(((Number) statistic).longValue(), ((Number) value).longValue());
    };
  }
}
