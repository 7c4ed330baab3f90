package io.skep.formats.delimited;

import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextParser;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.LongVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.MapKeys;
import io.skep.formats.serde.ScalarCells;
import java.time.ZoneOffset;
import java.util.List;

/** Reads the fields of delimited text, nested ones included. One thread may use them. */
public final class FieldParsers {
  private final Dialect dialect;
  private final TextBuffer unescaped = new TextBuffer();

  public FieldParsers(Dialect dialect) {
    this.dialect = dialect;
  }

  /** The parser of a column's field that is not NULL. */
  public TextParser forColumn(Type type) {
    return parser(type, 1);
  }

  private TextParser parser(Type type, int level) {
    return switch (type) {
      case ArrayType array -> array(dialect.separator(level), parser(array.element(), level + 1));
      case MapType map -> map(map, level);
      case StructType struct -> struct(dialect.separator(level), all(struct.fieldTypes(), level));
      case UnionType union -> union(dialect.separator(level), all(union.alternatives(), level));
      default -> {
        TextParser scalar = ScalarCells.parser(type, dialect.options());
        yield dialect.escape() == Dialect.NO_ESCAPE ? scalar : unescaping(scalar);
      }
    };
  }

  private List<TextParser> all(List<Type> children, int level) {
    return children.stream().map(child -> parser(child, level + 1)).toList();
  }

  private void read(TextParser parser, byte[] data, int start, int end, Vector out, int row) {
    if (dialect.isNull(data, start, end) || !parser.parse(data, start, end, out, row)) {
      out.setNull(row);
    }
  }

  private int countParts(byte separator, byte[] data, int start, int end) {
    int count = 0;
    for (int from = start; from <= end && start < end; count++) {
      from = dialect.find(separator, data, from, end) + 1;
    }
    return count;
  }

  private TextParser array(byte separator, TextParser element) {
    return (data, start, end, out, row) -> {
      ArrayVector array = (ArrayVector) out;
      int count = countParts(separator, data, start, end);
      int offset = array.allocate(row, count);
      for (int i = 0, from = start; i < count; i++) {
        int to = dialect.find(separator, data, from, end);
        read(element, data, from, to, array.elements(), offset + i);
        from = to + 1;
      }
      return true;
    };
  }

  private TextParser map(MapType type, int level) {
    byte separator = dialect.separator(level);
    byte keySeparator = dialect.separator(level + 1);
    TextParser key = parser(type.key(), level + 2);
    TextParser value = parser(type.value(), level + 2);
    return (data, start, end, out, row) -> {
      MapVector map = (MapVector) out;
      int count = countParts(separator, data, start, end);
      int offset = map.allocate(row, count);
      for (int i = 0, from = start; i < count; i++) {
        int to = dialect.find(separator, data, from, end);
        int keyEnd = dialect.find(keySeparator, data, from, to);
        read(key, data, from, keyEnd, map.keys(), offset + i);
        read(value, data, keyEnd + 1, to, map.values(), offset + i);
        from = to + 1;
      }
      MapKeys.keepFirst(map, row);
      return true;
    };
  }

  private TextParser struct(byte separator, List<TextParser> fields) {
    return (data, start, end, out, row) -> {
      for (int i = 0, from = start; i < fields.size(); i++) {
        int to = dialect.find(separator, data, from, end);
        read(fields.get(i), data, from, to, ((StructVector) out).fields().get(i), row);
        from = to + 1;
      }
      return true;
    };
  }

  private TextParser union(byte separator, List<TextParser> alternatives) {
    TextParser tagParser = TextParser.of(Primitive.TINYINT, ZoneOffset.UTC);
    LongVector parsedTag = (LongVector) Vector.create(Primitive.TINYINT, 1);
    return (data, start, end, out, row) -> {
      int tagEnd = dialect.find(separator, data, start, end);
      int tag =
          tagParser.parse(data, start, tagEnd, parsedTag, 0) ? (int) parsedTag.values()[0] : -1;
      if (tag < 0 || tag >= alternatives.size()) {
        return false;
      }
      UnionVector union = (UnionVector) out;
      union.tags()[row] = tag;
      read(alternatives.get(tag), data, tagEnd + 1, end, union.alternatives().get(tag), row);
      return true;
    };
  }

  private TextParser unescaping(TextParser scalar) {
    int escape = dialect.escape();
    return (data, start, end, out, row) -> {
      unescaped.clear();
      int plain = start;
      for (int i = start; i < end - 1; i++) {
        if (data[i] == escape) {
          unescaped.append(data, plain, i - plain);
          byte next = data[++i];
          unescaped.append(
              switch (next) {
                case 'n' -> '\n';
                case 'r' -> '\r';
                default -> next;
              });
          plain = i + 1;
        }
      }
      if (plain == start) {
        return scalar.parse(data, start, end, out, row);
      }
      unescaped.append(data, plain, end - plain);
      return scalar.parse(unescaped.bytes(), 0, unescaped.length(), out, row);
    };
  }
}
