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
import io.skep.core.vector.Vector;
import java.time.ZoneId;

/** Reads values of one scalar type from text. A parser has no state, so threads may share it. */
@FunctionalInterface
public interface TextParser {
  /** Sets the row from the bytes in {@code [start, end)}; false if they are no such value. */
  boolean parse(byte[] bytes, int start, int end, Vector vector, int row);

  /** Reads a cell of a text file. Binary is taken as it is, and long text is cut to fit. */
  static TextParser of(Type type, ZoneId zone) {
    return switch (type) {
      case Primitive primitive ->
          switch (primitive) {
            case VOID -> (_, _, _, _, _) -> false;
            case BOOLEAN -> BooleanText::parseCell;
            case TINYINT -> new IntegerParser(Byte.MAX_VALUE);
            case SMALLINT -> new IntegerParser(Short.MAX_VALUE);
            case INT -> new IntegerParser(Integer.MAX_VALUE);
            case BIGINT -> new IntegerParser(Long.MAX_VALUE);
            case FLOAT -> FloatingText::parseFloat;
            case DOUBLE -> FloatingText::parseDouble;
            case STRING, BINARY -> StringText::parse;
            case DATE -> DateText::parse;
            case TIMESTAMP -> TimestampText::parseCell;
            case TIMESTAMP_LOCAL_TZ -> new ZonedTimestampText(zone)::parse;
            case INTERVAL_YEAR_MONTH -> IntervalText::parseYearMonth;
            case INTERVAL_DAY_TIME -> IntervalText::parseDayTime;
          };
      case DecimalType decimal -> new DecimalParser(decimal);
      case CharType(int length) -> StringText.charParser(length);
      case VarcharType(int length) -> StringText.varcharParser(length);
      case ArrayType _, MapType _, StructType _, UnionType _ ->
          throw new IllegalArgumentException(type + " is not a scalar type");
    };
  }

  /**
   * Reads a string as CAST does, which forgives more than a file's reader: blanks around a value, a
   * date as a timestamp, and any word as a boolean.
   */
  static TextParser forCast(Type type, ZoneId zone) {
    if (type == Primitive.BOOLEAN) {
      return BooleanText::parseCast;
    }
    TextParser parser = type == Primitive.TIMESTAMP ? TimestampText::parseCast : of(type, zone);
    if (type.isText() || type == Primitive.BINARY) {
      return parser;
    }
    return (bytes, start, end, vector, row) -> {
      int first = Utf8.trimStart(bytes, start, end);
      return parser.parse(bytes, first, Utf8.trimEnd(bytes, first, end), vector, row);
    };
  }
}
