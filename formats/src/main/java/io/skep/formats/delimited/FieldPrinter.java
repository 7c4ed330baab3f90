package io.skep.formats.delimited;

import io.skep.core.catalog.Column;
import io.skep.core.error.SkepException;
import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextPrinter;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.serde.ScalarCells;
import io.skep.formats.serde.UnsafeText;
import java.util.Arrays;
import java.util.List;

/** Writes one column as delimited text. One thread may use it. */
public final class FieldPrinter {
  private static final String CURE =
      "Declare the table with ESCAPED BY '\\\\', replace the character";

  private final Dialect dialect;
  private final Column column;
  private final TextPrinter printer;

  /**
   * A printer for a column.
   *
   * @param enders the characters that would end the field, or its row, too soon
   */
  public FieldPrinter(Dialect dialect, Column column, String enders) {
    this.dialect = dialect;
    this.column = column;
    this.printer = printer(column.type(), 1, enders);
  }

  public void print(Vector vector, int row, TextBuffer out) {
    print(printer, vector, row, out);
  }

  private void print(TextPrinter part, Vector vector, int row, TextBuffer out) {
    if (vector.isNull(row)) {
      out.append(dialect.nullText());
    } else {
      part.print(vector, row, out);
    }
  }

  private TextPrinter printer(Type type, int level, String enders) {
    if (!type.isComplex()) {
      return scalar(type, enders);
    }
    byte separator = dialect.separator(level);
    String inner = enders + character(separator);
    return switch (type) {
      case ArrayType array ->
          repeated(separator, separator, all(List.of(array.element()), level, inner));
      case MapType map -> {
        byte keySeparator = dialect.separator(level + 1);
        // Only an entry's first key separator counts, so a value may hold more.
        TextPrinter key = printer(map.key(), level + 2, inner + character(keySeparator));
        yield repeated(
            separator, keySeparator, List.of(key, printer(map.value(), level + 2, inner)));
      }
      case StructType struct -> struct(separator, all(struct.fieldTypes(), level, inner));
      default -> union(separator, all(((UnionType) type).alternatives(), level, inner));
    };
  }

  private List<TextPrinter> all(List<Type> children, int level, String enders) {
    return children.stream().map(child -> printer(child, level + 1, enders)).toList();
  }

  private TextPrinter repeated(byte separator, byte keySeparator, List<TextPrinter> children) {
    return (vector, row, out) -> {
      RepeatedVector repeated = (RepeatedVector) vector;
      for (int i = 0; i < repeated.length(row); i++) {
        if (i > 0) {
          out.append(separator);
        }
        printAll(children, repeated.children(), repeated.offset(row) + i, keySeparator, out);
      }
    };
  }

  private TextPrinter struct(byte separator, List<TextPrinter> fields) {
    return (vector, row, out) ->
        printAll(fields, ((StructVector) vector).fields(), row, separator, out);
  }

  private void printAll(
      List<TextPrinter> parts, List<Vector> vectors, int row, byte separator, TextBuffer out) {
    for (int i = 0; i < parts.size(); i++) {
      if (i > 0) {
        out.append(separator);
      }
      print(parts.get(i), vectors.get(i), row, out);
    }
  }

  private TextPrinter union(byte separator, List<TextPrinter> alternatives) {
    return (vector, row, out) -> {
      UnionVector union = (UnionVector) vector;
      int tag = union.tags()[row];
      out.appendLong(tag);
      out.append(separator);
      print(alternatives.get(tag), union.alternatives().get(tag), row, out);
    };
  }

  private TextPrinter scalar(Type type, String enders) {
    TextPrinter plain = ScalarCells.printer(type, dialect.options());
    boolean escapes = dialect.escape() != Dialect.NO_ESCAPE;
    if (!escapes && !dialect.options().strict()) {
      return plain;
    }
    boolean[] special = new boolean[1 << Byte.SIZE];
    enders.chars().forEach(c -> special[c] = true);
    if (escapes) {
      special[dialect.escape() & 0xff] = true;
    }
    return (vector, row, out) -> {
      int start = out.length();
      plain.print(vector, row, out);
      byte[] bytes = out.bytes();
      for (int i = start, end = out.length(); i < end; i++) {
        if (special[bytes[i] & 0xff]) {
          if (!escapes) {
            throw refusal(bytes[i]);
          }
          escapeFrom(i, special, out);
          return;
        }
      }
    };
  }

  private void escapeFrom(int start, boolean[] special, TextBuffer out) {
    byte[] rest = Arrays.copyOfRange(out.bytes(), start, out.length());
    out.truncate(start);
    for (byte value : rest) {
      if (special[value & 0xff]) {
        out.append(dialect.escape());
        out.append(
            switch (value) {
              case '\n' -> 'n';
              case '\r' -> 'r';
              default -> value;
            });
      } else {
        out.append(value);
      }
    }
  }

  private SkepException refusal(byte value) {
    return value == '\n' || value == '\r'
        ? UnsafeText.lineBreak(dialect.options(), column, CURE)
        : UnsafeText.delimiter(dialect.options(), column, character(value), CURE);
  }

  static String character(byte value) {
    return String.valueOf((char) (value & 0xff));
  }
}
