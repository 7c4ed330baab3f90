package io.skep.udf;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Writes what a user's class gives into a vector of its inspector's type. */
@FunctionalInterface
public interface ValueWriter {
  void write(@Nullable Object value, Vector vector, int row);

  static ValueWriter of(ObjectInspector inspector) {
    ValueWriter present =
        switch (inspector.getCategory()) {
          case PRIMITIVE -> primitive((PrimitiveObjectInspector) inspector);
          case LIST -> list((ListObjectInspector) inspector);
          case MAP -> map((MapObjectInspector) inspector);
          case STRUCT -> struct((StructObjectInspector) inspector);
          case UNION -> union((UnionObjectInspector) inspector);
        };
    return (value, vector, row) -> {
      if (value == null) {
        vector.setNull(row);
      } else {
        present.write(value, vector, row);
      }
    };
  }

  /** Writes one field of a struct. */
  static ValueWriter ofField(StructObjectInspector struct, StructField field) {
    ValueWriter writer = of(field.getFieldObjectInspector());
    return (value, vector, row) ->
        writer.write(value == null ? null : struct.getStructFieldData(value, field), vector, row);
  }

  private static ValueWriter primitive(PrimitiveObjectInspector inspector) {
    if (inspector instanceof StringObjectInspector strings) {
      return string(strings);
    }
    Type type = Inspectors.type(inspector);
    if (type == Primitive.VOID) {
      return (_, vector, row) -> vector.setNull(row);
    }
    if (type == Primitive.DATE || type == Primitive.TIMESTAMP) {
      return (value, vector, row) -> {
        Object old = OldTimes.fromOld(value);
        vector.set(row, old != null ? old : plain(inspector.getPrimitiveJavaObject(value), type));
      };
    }
    return (value, vector, row) ->
        vector.set(row, plain(inspector.getPrimitiveJavaObject(value), type));
  }

  private static ValueWriter string(StringObjectInspector inspector) {
    if (!inspector.preferWritable()) {
      return (value, vector, row) ->
          ((BytesVector) vector).set(row, inspector.getPrimitiveJavaObject(value));
    }
    return (value, vector, row) -> {
      Text text = inspector.getPrimitiveWritableObject(value);
      if (text == null) {
        vector.setNull(row);
      } else {
        ((BytesVector) vector).setBytes(row, text.getBytes(), 0, text.getLength());
      }
    };
  }

  private static @Nullable Object plain(@Nullable Object value, Type type) {
    return switch (value) {
      case HiveDecimal decimal -> ((DecimalType) type).fit(decimal.bigDecimalValue());
      case HiveChar text -> text.getStrippedValue();
      case HiveVarchar text -> text.getValue();
      case Date date -> LocalDate.ofEpochDay(date.toEpochDay());
      case Timestamp time ->
          LocalDateTime.ofEpochSecond(time.toEpochSecond(), time.getNanos(), ZoneOffset.UTC);
      case TimestampTZ time -> time.getZonedDateTime().toInstant();
      case HiveIntervalYearMonth interval -> Period.ofMonths(interval.getTotalMonths());
      case HiveIntervalDayTime interval ->
          Duration.ofSeconds(interval.getTotalSeconds(), interval.getNanos());
      case null, default -> value;
    };
  }

  private static ValueWriter list(ListObjectInspector inspector) {
    ValueWriter element = of(inspector.getListElementObjectInspector());
    return (value, vector, row) -> {
      List<?> list = inspector.getList(value);
      if (list == null) {
        vector.setNull(row);
        return;
      }
      ArrayVector array = (ArrayVector) vector;
      int position = array.allocate(row, list.size());
      for (Object item : list) {
        element.write(item, array.elements(), position++);
      }
    };
  }

  private static ValueWriter map(MapObjectInspector inspector) {
    ValueWriter keys = of(inspector.getMapKeyObjectInspector());
    ValueWriter values = of(inspector.getMapValueObjectInspector());
    return (value, vector, row) -> {
      Map<?, ?> map = inspector.getMap(value);
      if (map == null) {
        vector.setNull(row);
        return;
      }
      // Hive drops an entry with no key when it next serializes the map.
      List<? extends Map.Entry<?, ?>> kept =
          map.entrySet().stream().filter(entry -> entry.getKey() != null).toList();
      MapVector entries = (MapVector) vector;
      int position = entries.allocate(row, kept.size());
      for (Map.Entry<?, ?> entry : kept) {
        keys.write(entry.getKey(), entries.keys(), position);
        values.write(entry.getValue(), entries.values(), position++);
      }
    };
  }

  private static ValueWriter struct(StructObjectInspector inspector) {
    List<ValueWriter> fields =
        inspector.getAllStructFieldRefs().stream().map(field -> ofField(inspector, field)).toList();
    return (value, vector, row) -> {
      for (int i = 0; i < fields.size(); i++) {
        fields.get(i).write(value, ((StructVector) vector).fields().get(i), row);
      }
    };
  }

  private static ValueWriter union(UnionObjectInspector inspector) {
    List<ValueWriter> alternatives =
        inspector.getObjectInspectors().stream().map(ValueWriter::of).toList();
    return (value, vector, row) -> {
      int tag = inspector.getTag(value);
      Vector member = Vector.create(((UnionType) vector.type()).alternatives().get(tag), 1);
      alternatives.get(tag).write(inspector.getField(value), member, 0);
      vector.set(row, new UnionType.Value(tag, member.get(0)));
    };
  }
}
