package io.skep.formats.parquet;

import io.skep.core.type.Primitive;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.HybridCalendar;
import io.skep.formats.parquet.ParquetField.Leaf;
import io.skep.formats.spi.ValueRange;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.Statistics;
import org.jspecify.annotations.Nullable;

/** What the statistics of a column chunk say. */
final class ChunkStatistics {
  private ChunkStatistics() {}

  /** Whether no date of an INT32 chunk is older than the Gregorian calendar. */
  static boolean hasOnlyGregorianDays(ColumnMetaData chunk) {
    Statistics statistics = chunk.getStatistics();
    if (statistics == null) {
      return false;
    }
    byte[] min = statistics.isSetMin_value() ? statistics.getMin_value() : statistics.getMin();
    if (min == null || min.length != Integer.BYTES) {
      return allNull(chunk, statistics);
    }
    return ByteBuffer.wrap(min).order(ByteOrder.LITTLE_ENDIAN).getInt()
        >= HybridCalendar.FIRST_GREGORIAN_DAY;
  }

  /** The range of a top-level column's chunk. */
  static ValueRange range(ColumnMetaData chunk, Leaf leaf, WriterClock clock) {
    Statistics statistics = chunk.getStatistics();
    if (statistics == null) {
      return ValueRange.UNKNOWN;
    }
    // The older min and max fields were ordered as signed bytes, so only these are trusted.
    boolean ordered = statistics.isSetMin_value() && statistics.isSetMax_value() && isOrdered(leaf);
    return new ValueRange(
        !statistics.isSetNull_count() || statistics.getNull_count() != 0,
        !allNull(chunk, statistics),
        ordered ? decode(statistics.getMin_value(), leaf, clock) : null,
        ordered ? decode(statistics.getMax_value(), leaf, clock) : null);
  }

  private static boolean allNull(ColumnMetaData chunk, Statistics statistics) {
    return statistics.isSetNull_count() && statistics.getNull_count() == chunk.getNum_values();
  }

  /** NaN escapes the statistics of floats, and a zone's clock does not always run forwards. */
  private static boolean isOrdered(Leaf leaf) {
    return switch (leaf.meaning()) {
      case SIGNED -> leaf.type() != Primitive.BOOLEAN;
      case DECIMAL, DATE, TEXT -> true;
      case UNSIGNED, FLOATING, BYTES, INT96, MILLIS, MICROS, NANOS -> false;
    };
  }

  private static @Nullable Object decode(byte[] value, Leaf leaf, WriterClock clock) {
    if (leaf.meaning() == ParquetField.Meaning.TEXT) {
      return value;
    }
    Vector vector = Vector.create(leaf.type(), 1);
    ValueDecoders.of(leaf, clock)
        .decode(PlainValues.ofStatistic(value, leaf.node().element()), vector, 0, 1);
    return vector.get(0);
  }
}
