package io.skep.core.vector;

import io.skep.core.type.Type;
import java.util.Arrays;
import java.util.List;

/** A vector in which each row is a slice of child vectors: what arrays and maps share. */
public abstract sealed class RepeatedVector extends Vector permits ArrayVector, MapVector {
  private final List<Vector> children;
  private int[] offsets;
  private int[] lengths;
  private int childCount;

  RepeatedVector(Type type, int capacity, List<Type> childTypes) {
    super(type, capacity);
    children = childTypes.stream().map(child -> create(child, 0)).toList();
    offsets = new int[capacity];
    lengths = new int[capacity];
  }

  /** An array's elements, or a map's keys and values. */
  public final List<Vector> children() {
    return children;
  }

  public final int offset(int row) {
    return offsets[row];
  }

  public final int length(int row) {
    return lengths[row];
  }

  /** How many rows of the children are taken. */
  public final int childCount() {
    return childCount;
  }

  /** Takes {@code count} more rows of the children, and returns the first of them. */
  public final int reserve(int count) {
    checkLength(count);
    int offset = childCount;
    childCount = Math.addExact(childCount, count);
    for (Vector child : children) {
      child.ensureCapacity(childCount);
    }
    return offset;
  }

  /** Gives the row {@code length} fresh rows of the children, and returns the first of them. */
  public final int allocate(int row, int length) {
    int offset = reserve(length);
    setSlice(row, offset, length);
    return offset;
  }

  /** Points the row at rows of the children that are already reserved. */
  public final void setSlice(int row, int offset, int length) {
    offsets[row] = offset;
    checkLength(length);
    lengths[row] = length;
  }

  @Override
  public final void reset() {
    super.reset();
    childCount = 0;
    children.forEach(Vector::reset);
  }

  @Override
  final void copyValue(int row, Vector source, int sourceRow) {
    RepeatedVector from = (RepeatedVector) source;
    int length = from.lengths[sourceRow];
    int offset = allocate(row, length);
    for (int child = 0; child < children.size(); child++) {
      for (int i = 0; i < length; i++) {
        children.get(child).copy(offset + i, from.children.get(child), from.offsets[sourceRow] + i);
      }
    }
  }

  @Override
  final void grow(int capacity) {
    offsets = Arrays.copyOf(offsets, capacity);
    lengths = Arrays.copyOf(lengths, capacity);
  }
}
