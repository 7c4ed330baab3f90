package io.skep.udf;

import static java.util.Objects.requireNonNull;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.TimeVector;
import io.skep.core.vector.Vector;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalDayTimeWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalYearMonthWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.StandardUnionObjectInspector.StandardUnion;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Reads a vector's values as Hive's writable objects. Each is new, so a function may keep it. */
@FunctionalInterface
public interface ValueReader {
  @Nullable Object read(Vector vector, int row);

  static ValueReader of(Type type) {
    ValueReader present = ofPresent(type);
    return (vector, row) -> vector.isNull(row) ? null : present.read(vector, row);
  }

  static ValueReader[] of(List<Type> types) {
    return types.stream().map(ValueReader::of).toArray(ValueReader[]::new);
  }

  /** Reads one row of a batch, with one reader for each column. */
  static @Nullable Object[] readRow(ValueReader[] readers, Batch batch, int row) {
    @Nullable Object[] values = new Object[readers.length];
    for (int i = 0; i < readers.length; i++) {
      values[i] = readers[i].read(batch.column(i), row);
    }
    return values;
  }

  private static ValueReader ofPresent(Type type) {
    return switch (type) {
      case Primitive primitive -> primitive(primitive);
      case DecimalType _ ->
          (vector, row) ->
              new HiveDecimalWritable(HiveDecimal.create((BigDecimal) vector.get(row)));
      case CharType fixed ->
          (vector, row) ->
              new HiveCharWritable(new HiveChar((String) vector.get(row), fixed.length()));
      case VarcharType varying ->
          (vector, row) ->
              new HiveVarcharWritable(new HiveVarchar((String) vector.get(row), varying.length()));
      case ArrayType array -> list(of(array.element()));
      case MapType map -> map(of(map.key()), of(map.value()));
      case StructType struct -> struct(of(struct.fieldTypes()));
      case UnionType union -> union(union);
    };
  }

  private static ValueReader primitive(Primitive type) {
    return switch (type) {
      case VOID -> (_, _) -> null;
      case BOOLEAN -> (vector, row) -> new BooleanWritable(integer(vector, row) != 0);
      case TINYINT -> (vector, row) -> new ByteWritable((byte) integer(vector, row));
      case SMALLINT -> (vector, row) -> new ShortWritable((short) integer(vector, row));
      case INT -> (vector, row) -> new IntWritable((int) integer(vector, row));
      case BIGINT -> (vector, row) -> new LongWritable(integer(vector, row));
      case FLOAT ->
          (vector, row) -> new FloatWritable((float) ((DoubleVector) vector).values()[row]);
      case DOUBLE -> (vector, row) -> new DoubleWritable(((DoubleVector) vector).values()[row]);
      case STRING -> (vector, row) -> text((BytesVector) vector, row);
      case BINARY -> (vector, row) -> new BytesWritable((byte[]) vector.get(row));
      case DATE -> (vector, row) -> new DateWritableV2((int) integer(vector, row));
      case TIMESTAMP ->
          (vector, row) ->
              new TimestampWritableV2(
                  Timestamp.ofEpochSecond(seconds(vector, row), nanos(vector, row)));
      case TIMESTAMP_LOCAL_TZ ->
          (vector, row) ->
              new TimestampLocalTZWritable(
                  new TimestampTZ(
                      seconds(vector, row), nanos(vector, row), ZoneId.systemDefault()));
      case INTERVAL_YEAR_MONTH ->
          (vector, row) ->
              new HiveIntervalYearMonthWritable(
                  new HiveIntervalYearMonth((int) integer(vector, row)));
      case INTERVAL_DAY_TIME ->
          (vector, row) ->
              new HiveIntervalDayTimeWritable(
                  new HiveIntervalDayTime(seconds(vector, row), nanos(vector, row)));
    };
  }

  private static long integer(Vector vector, int row) {
    return ((LongVector) vector).values()[row];
  }

  private static long seconds(Vector vector, int row) {
    return ((TimeVector) vector).seconds()[row];
  }

  private static int nanos(Vector vector, int row) {
    return ((TimeVector) vector).nanos()[row];
  }

  private static Text text(BytesVector vector, int row) {
    Text text = new Text();
    text.set(vector.data(), vector.start(row), vector.length(row));
    return text;
  }

  private static ValueReader list(ValueReader element) {
    return (vector, row) -> {
      ArrayVector array = (ArrayVector) vector;
      List<@Nullable Object> list = new ArrayList<>(array.length(row));
      for (int i = 0; i < array.length(row); i++) {
        list.add(element.read(array.elements(), array.offset(row) + i));
      }
      return list;
    };
  }

  private static ValueReader map(ValueReader key, ValueReader value) {
    return (vector, row) -> {
      MapVector entries = (MapVector) vector;
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      for (int i = entries.offset(row); i < entries.offset(row) + entries.length(row); i++) {
        map.put(key.read(entries.keys(), i), value.read(entries.values(), i));
      }
      return map;
    };
  }

  private static ValueReader struct(ValueReader[] fields) {
    return (vector, row) -> {
      List<@Nullable Object> struct = new ArrayList<>(fields.length);
      for (int i = 0; i < fields.length; i++) {
        struct.add(fields[i].read(((StructVector) vector).fields().get(i), row));
      }
      return struct;
    };
  }

  private static ValueReader union(UnionType type) {
    ValueReader[] alternatives = of(type.alternatives());
    return (vector, row) -> {
      UnionType.Value union = (UnionType.Value) requireNonNull(vector.get(row));
      Vector value =
          Vector.of(type.alternatives().get(union.tag()), Collections.singletonList(union.value()));
      return new StandardUnion((byte) union.tag(), alternatives[union.tag()].read(value, 0));
    };
  }
}
