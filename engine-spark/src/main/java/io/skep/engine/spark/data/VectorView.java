package io.skep.engine.spark.data;

import io.skep.core.type.Primitive;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarArray;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.apache.spark.sql.vectorized.ColumnarMap;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Shows a vector to Spark as a column, without copying it. */
public final class VectorView extends ColumnVector {
  private final Vector vector;
  private final IntPredicate nulls;
  private final List<VectorView> children;

  public VectorView(Vector vector, DataType type) {
    this(vector, type, vector.type() == Primitive.VOID ? _ -> true : vector::isNull);
  }

  private VectorView(Vector vector, DataType type, IntPredicate nulls) {
    super(type);
    this.vector = vector;
    this.nulls = nulls;
    this.children =
        switch (vector) {
          case RepeatedVector repeated -> views(repeated.children());
          case StructVector struct when struct.fields().isEmpty() ->
              views(List.of(Vector.create(Primitive.VOID, 0)));
          case StructVector struct -> views(struct.fields());
          case UnionVector union -> alternatives(union);
          default -> List.of();
        };
  }

  public static ColumnarBatch of(Batch batch) {
    return new ColumnarBatch(views(batch.columns()).toArray(ColumnVector[]::new), batch.size());
  }

  @Override
  public void close() {}

  @Override
  public boolean hasNull() {
    return true;
  }

  @Override
  public int numNulls() {
    return (int) IntStream.range(0, vector.capacity()).filter(nulls).count();
  }

  @Override
  public boolean isNullAt(int row) {
    return nulls.test(row);
  }

  @Override
  public boolean getBoolean(int row) {
    return getLong(row) != 0;
  }

  @Override
  public byte getByte(int row) {
    return (byte) getLong(row);
  }

  @Override
  public short getShort(int row) {
    return (short) getLong(row);
  }

  @Override
  public int getInt(int row) {
    return (int) getLong(row);
  }

  @Override
  public long getLong(int row) {
    return ((LongVector) vector).values()[row];
  }

  @Override
  public float getFloat(int row) {
    return (float) getDouble(row);
  }

  @Override
  public double getDouble(int row) {
    return ((DoubleVector) vector).values()[row];
  }

  @Override
  public @Nullable Decimal getDecimal(int row, int precision, int scale) {
    if (isNullAt(row)) {
      return null;
    }
    return vector instanceof WideDecimalVector wide
        ? Decimal.apply(wide.getDecimal(row), precision, scale)
        : Decimal.createUnsafe(getLong(row), precision, scale);
  }

  @Override
  public @Nullable UTF8String getUTF8String(int row) {
    BytesVector text = (BytesVector) vector;
    return isNullAt(row)
        ? null
        : UTF8String.fromBytes(text.data(), text.start(row), text.length(row));
  }

  @Override
  public byte @Nullable [] getBinary(int row) {
    if (isNullAt(row)) {
      return null;
    }
    return vector instanceof TimeVector times
        ? SparkTypes.encodeTime(times.seconds()[row], times.nanos()[row])
        : (byte[]) vector.get(row);
  }

  @Override
  public @Nullable ColumnarArray getArray(int row) {
    RepeatedVector arrays = (RepeatedVector) vector;
    return isNullAt(row)
        ? null
        : new ColumnarArray(getChild(0), arrays.offset(row), arrays.length(row));
  }

  @Override
  public @Nullable ColumnarMap getMap(int row) {
    RepeatedVector maps = (RepeatedVector) vector;
    return isNullAt(row)
        ? null
        : new ColumnarMap(getChild(0), getChild(1), maps.offset(row), maps.length(row));
  }

  @Override
  public ColumnVector getChild(int ordinal) {
    return children.get(ordinal);
  }

  private static List<VectorView> views(List<Vector> vectors) {
    return vectors.stream().map(each -> new VectorView(each, SparkTypes.of(each.type()))).toList();
  }

  private static List<VectorView> alternatives(UnionVector union) {
    LongVector tags = (LongVector) Vector.create(Primitive.INT, union.capacity());
    Arrays.setAll(tags.values(), row -> union.tags()[row]);
    List<VectorView> fields = new ArrayList<>(views(List.of(tags)));
    for (VectorView alternative : views(union.alternatives())) {
      int tag = fields.size() - 1;
      IntPredicate nulls = row -> union.tags()[row] != tag || alternative.isNullAt(row);
      fields.add(new VectorView(alternative.vector, alternative.dataType(), nulls));
    }
    return fields;
  }
}
