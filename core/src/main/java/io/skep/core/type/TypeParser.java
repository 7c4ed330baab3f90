package io.skep.core.type;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads the type names that the metastore stores. Types in statements belong to the grammar. */
final class TypeParser {
  private static final int MAX_DEPTH = 100;
  private static final Map<String, Primitive> PRIMITIVES =
      Arrays.stream(Primitive.values())
          .collect(Collectors.toMap(Primitive::toString, type -> type));

  private final String text;
  private int position;

  TypeParser(String text) {
    this.text = text;
  }

  Type parse() {
    Type type = type(0);
    if (!text.substring(position).isBlank()) {
      throw error("unexpected text");
    }
    return type;
  }

  private Type type(int depth) {
    if (depth > MAX_DEPTH) {
      throw error("more than " + MAX_DEPTH + " levels of nesting");
    }
    String name = upTo("<>(),").toLowerCase(Locale.ROOT);
    return switch (name) {
      case "integer" -> Primitive.INT;
      case "decimal", "numeric" -> decimal();
      case "char" -> new CharType(only(list('(', this::number, ')'), 1).getFirst());
      case "varchar" -> new VarcharType(only(list('(', this::number, ')'), 1).getFirst());
      case "array" -> new ArrayType(only(types(depth), 1).getFirst());
      case "map" -> {
        List<Type> parts = only(types(depth), 2);
        yield new MapType(parts.getFirst(), parts.getLast());
      }
      case "struct" -> new StructType(list('<', () -> field(depth), '>'));
      case "uniontype" -> new UnionType(types(depth));
      default -> {
        Primitive primitive = PRIMITIVES.get(name);
        if (primitive == null) {
          throw error("unknown type '" + name + "'");
        }
        yield primitive;
      }
    };
  }

  private DecimalType decimal() {
    if (!isAt('(')) {
      return DecimalType.DEFAULT;
    }
    List<Integer> numbers = list('(', this::number, ')');
    return new DecimalType(
        numbers.getFirst(), numbers.size() == 1 ? 0 : only(numbers, 2).getLast());
  }

  private StructType.Field field(int depth) {
    String name;
    if (accept('`')) {
      name = upTo("`");
      expect('`');
    } else {
      name = upTo(":");
    }
    expect(':');
    return new StructType.Field(name, type(depth + 1));
  }

  private List<Type> types(int depth) {
    return list('<', () -> type(depth + 1), '>');
  }

  private <T> List<T> list(char open, Supplier<T> item, char close) {
    expect(open);
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (accept(','));
    expect(close);
    return items;
  }

  private <T> List<T> only(List<T> items, int count) {
    if (items.size() != count) {
      throw error("expected " + count + " parameters, not " + items.size());
    }
    return items;
  }

  private int number() {
    try {
      return Integer.parseInt(upTo(",)"));
    } catch (NumberFormatException _) {
      throw error("expected a number");
    }
  }

  private String upTo(String delimiters) {
    int start = position;
    while (position < text.length() && delimiters.indexOf(text.charAt(position)) < 0) {
      position++;
    }
    return text.substring(start, position).strip();
  }

  private boolean isAt(char wanted) {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return position < text.length() && text.charAt(position) == wanted;
  }

  private boolean accept(char wanted) {
    boolean found = isAt(wanted);
    if (found) {
      position++;
    }
    return found;
  }

  private void expect(char wanted) {
    if (!accept(wanted)) {
      throw error("expected '" + wanted + "'");
    }
  }

  private SkepException error(String problem) {
    return new SkepException(
        ErrorCode.INVALID_STATEMENT,
        "Invalid type '" + text + "': " + problem + " at position " + position);
  }
}
