package io.skep.core.vector;

import io.skep.core.type.UnionType;
import java.util.Arrays;
import java.util.List;

/** Unions, as a tag and one vector for each alternative. Only the tagged one holds the row. */
public final class UnionVector extends Vector {
  private final List<Vector> alternatives;
  private int[] tags;

  UnionVector(UnionType type, int capacity) {
    super(type, capacity);
    alternatives = type.alternatives().stream().map(each -> create(each, capacity)).toList();
    tags = new int[capacity];
  }

  public int[] tags() {
    return tags;
  }

  public List<Vector> alternatives() {
    return alternatives;
  }

  @Override
  public void reset() {
    super.reset();
    alternatives.forEach(Vector::reset);
  }

  @Override
  Object getValue(int row) {
    return new UnionType.Value(tags[row], alternatives.get(tags[row]).get(row));
  }

  @Override
  void setValue(int row, Object value) {
    UnionType.Value union = (UnionType.Value) value;
    tags[row] = union.tag();
    alternatives.get(union.tag()).set(row, union.value());
  }

  @Override
  void copyValue(int row, Vector source, int sourceRow) {
    UnionVector from = (UnionVector) source;
    int tag = from.tags[sourceRow];
    tags[row] = tag;
    alternatives.get(tag).copy(row, from.alternatives.get(tag), sourceRow);
  }

  @Override
  void grow(int capacity) {
    tags = Arrays.copyOf(tags, capacity);
    alternatives.forEach(alternative -> alternative.ensureCapacity(capacity));
  }
}
