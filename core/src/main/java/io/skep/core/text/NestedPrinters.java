package io.skep.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.UnionVector;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * Writes complex values as Hive's clients see them. The form is JSON, except that map keys which
 * are numbers, and binary values and intervals, have no quotes.
 */
final class NestedPrinters {
  private NestedPrinters() {}

  static TextPrinter of(Type type, ZoneId zone) {
    TextPrinter printer =
        switch (type) {
          case ArrayType(Type element) -> repeated('[', List.of(of(element, zone)), ']');
          case MapType(Type key, Type value) ->
              repeated('{', List.of(of(key, zone), of(value, zone)), '}');
          case StructType struct -> struct(struct, zone);
          case UnionType(List<Type> alternatives) -> union(each(alternatives, zone));
          case DecimalType decimal -> withoutTrailingZeros(decimal);
          case CharType _, VarcharType _ -> quoted(TextPrinter.of(type, zone));
          case Primitive primitive ->
              switch (primitive) {
                case STRING, DATE, TIMESTAMP, TIMESTAMP_LOCAL_TZ ->
                    quoted(TextPrinter.of(type, zone));
                default -> TextPrinter.of(type, zone);
              };
        };
    return (vector, row, out) -> {
      if (vector.isNull(row)) {
        out.append("null");
      } else {
        printer.print(vector, row, out);
      }
    };
  }

  private static List<TextPrinter> each(List<Type> types, ZoneId zone) {
    return types.stream().map(type -> of(type, zone)).toList();
  }

  private static TextPrinter repeated(char open, List<TextPrinter> parts, char close) {
    return (vector, row, out) -> {
      RepeatedVector repeated = (RepeatedVector) vector;
      out.append(open);
      for (int entry = 0; entry < repeated.length(row); entry++) {
        for (int part = 0; part < parts.size(); part++) {
          if (part > 0 || entry > 0) {
            out.append(part > 0 ? ':' : ',');
          }
          parts.get(part).print(repeated.children().get(part), repeated.offset(row) + entry, out);
        }
      }
      out.append(close);
    };
  }

  private static TextPrinter struct(StructType type, ZoneId zone) {
    List<TextPrinter> fields = each(type.fieldTypes(), zone);
    List<byte[]> names = type.fields().stream().map(field -> field.name().getBytes(UTF_8)).toList();
    return (vector, row, out) -> {
      out.append('{');
      for (int i = 0; i < fields.size(); i++) {
        if (i > 0) {
          out.append(',');
        }
        out.append('"');
        appendEscaped(names.get(i), out);
        out.append('"');
        out.append(':');
        fields.get(i).print(((StructVector) vector).fields().get(i), row, out);
      }
      out.append('}');
    };
  }

  private static TextPrinter union(List<TextPrinter> alternatives) {
    return (vector, row, out) -> {
      UnionVector union = (UnionVector) vector;
      int tag = union.tags()[row];
      out.append('{');
      out.appendLong(tag);
      out.append(':');
      alternatives.get(tag).print(union.alternatives().get(tag), row, out);
      out.append('}');
    };
  }

  private static TextPrinter withoutTrailingZeros(DecimalType type) {
    TextPrinter printer = new DecimalPrinter(type.scale());
    return (vector, row, out) -> {
      printer.print(vector, row, out);
      if (type.scale() > 0) {
        out.trimFraction();
      }
    };
  }

  private static TextPrinter quoted(TextPrinter printer) {
    return (vector, row, out) -> {
      out.append('"');
      int start = out.length();
      printer.print(vector, row, out);
      while (start < out.length() && !needsEscape(out.bytes()[start])) {
        start++;
      }
      if (start < out.length()) {
        byte[] rest = Arrays.copyOfRange(out.bytes(), start, out.length());
        out.truncate(start);
        appendEscaped(rest, out);
      }
      out.append('"');
    };
  }

  private static boolean needsEscape(byte value) {
    return value == '"' || value == '\\' || (value >= 0 && value < ' ');
  }

  private static void appendEscaped(byte[] text, TextBuffer out) {
    for (byte value : text) {
      if (!needsEscape(value)) {
        out.append(value);
        continue;
      }
      int shortForm = "\"\\\b\f\n\r\t".indexOf(value);
      out.append('\\');
      if (shortForm >= 0) {
        out.append("\"\\bfnrt".charAt(shortForm));
      } else {
        out.append("u00" + HexFormat.of().toHexDigits(value));
      }
    }
  }
}
