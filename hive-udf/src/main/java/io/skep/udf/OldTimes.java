package io.skep.udf;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/** The classes that held dates and timestamps until Hive 3, whose own code no longer knows them. */
@SuppressWarnings("deprecation")
final class OldTimes {
  private OldTimes() {}

  /** The inspector of today's class for the same values; null if this is no such class. */
  static @Nullable ObjectInspector successor(Class<?> type) {
    if (type == java.sql.Date.class || type == DateWritable.class) {
      return PrimitiveObjectInspectorFactory.javaDateObjectInspector;
    }
    return type == java.sql.Timestamp.class || type == TimestampWritable.class
        ? PrimitiveObjectInspectorFactory.javaTimestampObjectInspector
        : null;
  }

  /** A value as the old class that a parameter has. Any other value is left as it is. */
  static @Nullable Object toOld(@Nullable Object value, Class<?> parameter) {
    if (successor(parameter) == null) {
      return value;
    }
    return switch (value) {
      case Date date when parameter == DateWritable.class -> new DateWritable(date.toEpochDay());
      case Date date -> java.sql.Date.valueOf(LocalDate.ofEpochDay(date.toEpochDay()));
      case Timestamp time -> {
        java.sql.Timestamp old =
            java.sql.Timestamp.valueOf(
                LocalDateTime.ofEpochSecond(time.toEpochSecond(), time.getNanos(), ZoneOffset.UTC));
        yield parameter == TimestampWritable.class ? new TimestampWritable(old) : old;
      }
      case null, default -> value;
    };
  }

  /** A value of an old class as Skep holds it; null if it is of another class. */
  static @Nullable Object fromOld(@Nullable Object value) {
    return switch (value) {
      case java.sql.Date date -> date.toLocalDate();
      case DateWritable date -> LocalDate.ofEpochDay(date.getDays());
      case java.sql.Timestamp time -> time.toLocalDateTime();
      case TimestampWritable time -> time.getTimestamp().toLocalDateTime();
      case null, default -> null;
    };
  }
}
