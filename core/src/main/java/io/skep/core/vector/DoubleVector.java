package io.skep.core.vector;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import java.util.Arrays;

/** Doubles, and floats widened exactly. */
public final class DoubleVector extends Vector {
  private double[] values;

  DoubleVector(Type type, int capacity) {
    super(type, capacity);
    values = new double[capacity];
  }

  public double[] values() {
    return values;
  }

  @Override
  Object getValue(int row) {
    if (type() == Primitive.FLOAT) {
      return (float) values[row];
    }
    return values[row];
  }

  @Override
  void setValue(int row, Object value) {
    values[row] = ((Number) value).doubleValue();
  }

  @Override
  void copyValue(int row, Vector source, int sourceRow) {
    values[row] = ((DoubleVector) source).values[sourceRow];
  }

  @Override
  void grow(int capacity) {
    values = Arrays.copyOf(values, capacity);
  }
}
