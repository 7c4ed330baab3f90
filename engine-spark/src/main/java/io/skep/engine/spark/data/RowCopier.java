package io.skep.engine.spark.data;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.core.vector.WideDecimalVector;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;

/** Copies Spark's values into vectors. */
public final class RowCopier {
  private RowCopier() {}

  public static void forEachBatch(Iterator<InternalRow> rows, List<Type> types, BatchSink sink) {
    Batch batch = Batch.create(types);
    while (rows.hasNext()) {
      fill(batch, rows);
      sink.accept(batch);
    }
  }

  /** Replaces the batch's rows with the next ones. */
  public static void fill(Batch batch, Iterator<InternalRow> rows) {
    batch.reset();
    int size = 0;
    while (size < Batch.CAPACITY && rows.hasNext()) {
      copyFields(rows.next(), 0, batch.columns(), size++);
    }
    batch.setSize(size);
  }

  /** Copies the source's fields from {@code first} on, one into each vector. */
  public static void copyFields(InternalRow source, int first, List<Vector> targets, int row) {
    for (int i = 0; i < targets.size(); i++) {
      copy(source, first + i, targets.get(i), row);
    }
  }

  private static void copy(SpecializedGetters source, int index, Vector target, int row) {
    if (source.isNullAt(index)) {
      target.setNull(row);
      return;
    }
    switch (target) {
      case LongVector longs -> longs.values()[row] = integer(source, index, target.type());
      case DoubleVector doubles ->
          doubles.values()[row] =
              target.type() == Primitive.FLOAT ? source.getFloat(index) : source.getDouble(index);
      case BytesVector _ when target.type() == Primitive.BINARY ->
          target.set(row, source.getBinary(index));
      case BytesVector text -> {
        UTF8String value = source.getUTF8String(index);
        int start = text.allocate(row, value.numBytes());
        value.writeToMemory(text.data(), (long) Platform.BYTE_ARRAY_OFFSET + start);
      }
      case WideDecimalVector _ -> {
        DecimalType type = (DecimalType) target.type();
        target.set(
            row, source.getDecimal(index, type.precision(), type.scale()).toJavaBigDecimal());
      }
      case TimeVector times -> SparkTypes.decodeTime(source.getBinary(index), times, row);
      case ArrayVector arrays -> {
        ArrayData elements = source.getArray(index);
        copyAll(elements, arrays.elements(), arrays.allocate(row, elements.numElements()));
      }
      case MapVector maps -> {
        MapData entries = source.getMap(index);
        int first = maps.allocate(row, entries.numElements());
        copyAll(entries.keyArray(), maps.keys(), first);
        copyAll(entries.valueArray(), maps.values(), first);
      }
      case StructVector structs ->
          copyFields(
              source.getStruct(index, Math.max(1, structs.fields().size())),
              0,
              structs.fields(),
              row);
      case UnionVector unions -> {
        InternalRow union = source.getStruct(index, unions.alternatives().size() + 1);
        unions.tags()[row] = union.getInt(0);
        copyFields(union, 1, unions.alternatives(), row);
      }
    }
  }

  private static void copyAll(ArrayData elements, Vector target, int first) {
    for (int i = 0; i < elements.numElements(); i++) {
      copy(elements, i, target, first + i);
    }
  }

  private static long integer(SpecializedGetters source, int index, Type type) {
    if (type instanceof DecimalType decimal) {
      return source.getDecimal(index, decimal.precision(), decimal.scale()).toUnscaledLong();
    }
    return switch ((Primitive) type) {
      case BOOLEAN -> source.getBoolean(index) ? 1 : 0;
      case TINYINT -> source.getByte(index);
      case SMALLINT -> source.getShort(index);
      case BIGINT -> source.getLong(index);
      default -> source.getInt(index);
    };
  }
}
