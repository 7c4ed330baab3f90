package io.skep.core.vector;

import io.skep.core.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of rows, as one vector for each column. Its producer reuses it for the next run. */
public final class Batch {
  /** The most rows that a reader puts in a batch. It equals the local engine's vector size. */
  public static final int CAPACITY = 2048;

  private final List<Vector> columns;
  private int size;

  public Batch(List<Vector> columns, int size) {
    this.columns = List.copyOf(columns);
    this.size = size;
  }

  /** An empty batch with room for {@link #CAPACITY} rows. */
  public static Batch create(List<Type> types) {
    return create(types, CAPACITY);
  }

  public static Batch create(List<Type> types, int capacity) {
    return new Batch(types.stream().map(type -> Vector.create(type, capacity)).toList(), 0);
  }

  /** A batch of these rows, each value the Java object that {@link Type} names. */
  public static Batch of(List<Type> types, List<? extends List<? extends @Nullable Object>> rows) {
    Batch batch = create(types, rows.size());
    batch.setSize(rows.size());
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < types.size(); column++) {
        batch.column(column).set(row, rows.get(row).get(column));
      }
    }
    return batch;
  }

  public List<Vector> columns() {
    return columns;
  }

  public Vector column(int index) {
    return columns.get(index);
  }

  public int size() {
    return size;
  }

  public void setSize(int size) {
    this.size = size;
  }

  /** One row as Java objects. This allocates: hot loops use the vectors. */
  public List<@Nullable Object> row(int row) {
    List<@Nullable Object> values = new ArrayList<>(columns.size());
    for (Vector column : columns) {
      values.add(column.get(row));
    }
    return values;
  }

  /** Replaces the contents with one row of Java objects. */
  public void setOnlyRow(List<? extends @Nullable Object> values) {
    reset();
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).set(0, values.get(i));
    }
    setSize(1);
  }

  public void reset() {
    size = 0;
    columns.forEach(Vector::reset);
  }
}
