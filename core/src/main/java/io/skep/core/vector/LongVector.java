package io.skep.core.vector;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Period;
import java.util.Arrays;

/**
 * Integers; booleans as 0 and 1; dates as days since 1970; year-month intervals as months; and
 * decimals of up to 18 digits, unscaled.
 */
public final class LongVector extends Vector {
  private long[] values;

  LongVector(Type type, int capacity) {
    super(type, capacity);
    values = new long[capacity];
  }

  public long[] values() {
    return values;
  }

  @Override
  Object getValue(int row) {
    long value = values[row];
    if (type() instanceof DecimalType decimal) {
      return BigDecimal.valueOf(value, decimal.scale());
    }
    return switch ((Primitive) type()) {
      case BOOLEAN -> value != 0;
      case TINYINT -> (byte) value;
      case SMALLINT -> (short) value;
      case INT -> (int) value;
      case DATE -> LocalDate.ofEpochDay(value);
      case INTERVAL_YEAR_MONTH -> Period.ofMonths((int) value).normalized();
      default -> value;
    };
  }

  @Override
  void setValue(int row, Object value) {
    values[row] =
        switch (value) {
          case BigDecimal decimal ->
              decimal.movePointRight(((DecimalType) type()).scale()).longValueExact();
          case Boolean flag -> flag ? 1 : 0;
          case LocalDate date -> date.toEpochDay();
          case Period period -> period.toTotalMonths();
          default -> ((Number) value).longValue();
        };
  }

  @Override
  void copyValue(int row, Vector source, int sourceRow) {
    values[row] = ((LongVector) source).values[sourceRow];
  }

  @Override
  void grow(int capacity) {
    values = Arrays.copyOf(values, capacity);
  }
}
