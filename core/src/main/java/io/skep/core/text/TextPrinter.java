package io.skep.core.text;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.Vector;
import java.time.ZoneId;

/** Writes values of one type as Hive shows them. Threads may share a printer. */
@FunctionalInterface
public interface TextPrinter {
  /** Appends the row, which is not NULL. */
  void print(Vector vector, int row, TextBuffer out);

  /** CHAR is padded, binary is written as it is, and complex values look like JSON. */
  static TextPrinter of(Type type, ZoneId zone) {
    return switch (type) {
      case Primitive primitive ->
          switch (primitive) {
            case VOID -> (_, _, out) -> out.append("null");
            case BOOLEAN -> BooleanText::print;
            case TINYINT, SMALLINT, INT, BIGINT ->
                (vector, row, out) -> out.appendLong(((LongVector) vector).values()[row]);
            case FLOAT -> FloatingText::printFloat;
            case DOUBLE -> FloatingText::printDouble;
            case STRING, BINARY -> StringText::print;
            case DATE ->
                (vector, row, out) -> DateText.print(((LongVector) vector).values()[row], out);
            case TIMESTAMP -> TimestampText::print;
            case TIMESTAMP_LOCAL_TZ -> new ZonedTimestampText(zone)::print;
            case INTERVAL_YEAR_MONTH -> IntervalText::printYearMonth;
            case INTERVAL_DAY_TIME -> IntervalText::printDayTime;
          };
      case DecimalType decimal -> new DecimalPrinter(decimal.scale());
      case CharType(int length) -> StringText.charPrinter(length);
      case VarcharType _ -> StringText::print;
      case ArrayType _, MapType _, StructType _, UnionType _ -> NestedPrinters.of(type, zone);
    };
  }
}
