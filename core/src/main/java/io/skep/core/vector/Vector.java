package io.skep.core.vector;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of one column for a run of rows, in primitive arrays that hot loops use directly.
 *
 * <p>A vector is filled once and then {@link #reset}: a writer sets either a value or NULL for each
 * row. The value under a NULL is arbitrary. Growing replaces the arrays, so take them after {@link
 * #ensureCapacity}. A vector belongs to one thread at a time.
 */
public abstract sealed class Vector
    permits LongVector,
        DoubleVector,
        BytesVector,
        WideDecimalVector,
        TimeVector,
        RepeatedVector,
        StructVector,
        UnionVector {
  private final Type type;
  private boolean[] nulls;
  private boolean mayHaveNulls;

  Vector(Type type, int capacity) {
    this.type = type;
    this.nulls = new boolean[capacity];
  }

  /** An empty vector of the one class that holds this type. */
  public static Vector create(Type type, int capacity) {
    return switch (type) {
      case Primitive primitive ->
          switch (primitive) {
            case VOID, BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, DATE, INTERVAL_YEAR_MONTH ->
                new LongVector(type, capacity);
            case FLOAT, DOUBLE -> new DoubleVector(type, capacity);
            case STRING, BINARY -> new BytesVector(type, capacity);
            case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME -> new TimeVector(type, capacity);
          };
      case DecimalType decimal ->
          decimal.fitsLong()
              ? new LongVector(type, capacity)
              : new WideDecimalVector(decimal, capacity);
      case CharType _, VarcharType _ -> new BytesVector(type, capacity);
      case ArrayType array -> new ArrayVector(array, capacity);
      case MapType map -> new MapVector(map, capacity);
      case StructType struct -> new StructVector(struct, capacity);
      case UnionType union -> new UnionVector(union, capacity);
    };
  }

  /** A vector of these values, each the Java object that {@link Type} names. */
  public static Vector of(Type type, List<? extends @Nullable Object> values) {
    Vector vector = create(type, values.size());
    for (int row = 0; row < values.size(); row++) {
      vector.set(row, values.get(row));
    }
    return vector;
  }

  public final Type type() {
    return type;
  }

  public final int capacity() {
    return nulls.length;
  }

  /** False promises that no row is NULL, so a loop may skip the check. */
  public final boolean mayHaveNulls() {
    return mayHaveNulls;
  }

  public final boolean isNull(int row) {
    return nulls[row];
  }

  public final void setNull(int row) {
    nulls[row] = true;
    mayHaveNulls = true;
  }

  /** The row as a Java object. This allocates: hot loops use the subclass's arrays. */
  public final @Nullable Object get(int row) {
    return nulls[row] ? null : getValue(row);
  }

  public final void set(int row, @Nullable Object value) {
    if (value == null) {
      setNull(row);
    } else {
      nulls[row] = false;
      setValue(row, value);
    }
  }

  /** Copies one row of a vector that holds its values in the same way. */
  public final void copy(int row, Vector source, int sourceRow) {
    if (source.nulls[sourceRow]) {
      setNull(row);
    } else {
      nulls[row] = false;
      copyValue(row, source, sourceRow);
    }
  }

  /** Moves these rows, which are in ascending order, to the front. */
  public final void retain(int[] rows, int count) {
    for (int row = 0; row < count; row++) {
      int from = rows[row];
      if (from != row) {
        nulls[row] = nulls[from];
        if (!nulls[row]) {
          moveValue(row, from);
        }
      }
    }
  }

  /** Makes room for this many rows, keeping what is there. */
  public final void ensureCapacity(int rows) {
    if (rows > nulls.length) {
      int capacity = Math.max(rows, nulls.length * 2);
      nulls = Arrays.copyOf(nulls, capacity);
      grow(capacity);
    }
  }

  /** Forgets the contents and keeps the memory. */
  public void reset() {
    if (mayHaveNulls) {
      Arrays.fill(nulls, false);
      mayHaveNulls = false;
    }
  }

  /** A length may come from a damaged file, and a negative one must never reach native code. */
  static void checkLength(int length) {
    if (length < 0) {
      throw new IllegalArgumentException("a value has the length " + length);
    }
  }

  abstract Object getValue(int row);

  abstract void setValue(int row, Object value);

  abstract void copyValue(int row, Vector source, int sourceRow);

  void moveValue(int row, int from) {
    copyValue(row, this, from);
  }

  abstract void grow(int capacity);
}
