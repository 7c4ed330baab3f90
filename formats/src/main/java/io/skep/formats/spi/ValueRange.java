package io.skep.formats.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.formats.ColumnBound;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file's statistics say about some of a column's values.
 *
 * @param min null if unknown, as is {@code max}. Text is given as its UTF-8 bytes
 */
public record ValueRange(
    boolean mayHaveNulls, boolean mayHaveValues, @Nullable Object min, @Nullable Object max) {
  public static final ValueRange UNKNOWN = new ValueRange(true, true, null, null);

  /** False if none of the values satisfies the bound. */
  public boolean mayMatch(ColumnBound bound) {
    if (bound.test() == ColumnBound.Test.IS_NULL) {
      return mayHaveNulls;
    }
    if (!mayHaveValues || min == null || max == null) {
      return mayHaveValues;
    }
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

  private static int compare(Object statistic, Object value) {
    return switch (statistic) {
      case byte[] text -> Arrays.compareUnsigned(text, ((String) value).getBytes(UTF_8));
      case BigDecimal decimal -> decimal.compareTo((BigDecimal) value);
      case LocalDate date -> date.compareTo((LocalDate) value);
      default -> Long.compare(((Number) statistic).longValue(), ((Number) value).longValue());
    };
  }
}
