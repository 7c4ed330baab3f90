package io.skep.jdbc.value;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the text in which complex values travel. It is close to JSON, but map keys, binary values
 * and intervals may lack quotes. Where a member's type is not known, its text decides.
 */
final class ComplexText {
  private final String text;
  private int position;

  private ComplexText(String text) {
    this.text = text;
  }

  static Object parse(String text, HiveType type) throws SQLException {
    Object value = new ComplexText(text).value(type, "");
    if (value == null) {
      throw new IllegalArgumentException("no value");
    }
    return value;
  }

  /** Reads a value. One with no quotes or brackets ends before one of the terminators. */
  private @Nullable Object value(@Nullable HiveType type, String terminators) throws SQLException {
    boolean mayNest = type == null || type.kind().isComplex();
    if (mayNest && accept('[')) {
      return array(type);
    }
    if (mayNest && accept('{')) {
      return type != null && type.kind() == TypeKind.STRUCT ? struct(type) : map(type);
    }
    if (accept('"')) {
      return type == null ? quoted() : Cells.scalar(quoted(), type.kind());
    }
    int start = position;
    while (position < text.length() && terminators.indexOf(text.charAt(position)) < 0) {
      position++;
    }
    String bare = text.substring(start, position);
    return bare.equals("null")
        ? null
        : Cells.scalar(bare, type == null ? kindOf(bare) : type.kind());
  }

  private SqlArray array(@Nullable HiveType type) throws SQLException {
    HiveType elementType = member(type, 0);
    List<@Nullable Object> elements = new ArrayList<>();
    while (hasNext(elements.size(), ']')) {
      elements.add(Conversions.toLegacy(value(elementType, ",]")));
    }
    return new SqlArray(elementType == null ? null : elementType.kind(), elements.toArray());
  }

  private SqlStruct struct(HiveType type) throws SQLException {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    while (hasNext(fields.size(), '}')) {
      expect('"');
      String name = quoted();
      expect(':');
      fields.put(name, Conversions.toLegacy(value(type.member(fields.size()), ",}")));
    }
    return new SqlStruct(fields);
  }

  /** Reads a map, or a union, which is written as a map from its tag to its value. */
  private Map<@Nullable Object, @Nullable Object> map(@Nullable HiveType type) throws SQLException {
    boolean union = type != null && type.kind() == TypeKind.UNIONTYPE;
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int count = 0; hasNext(count, '}'); count++) {
      Object key = value(union ? HiveType.of(TypeKind.INT) : member(type, 0), ":");
      expect(':');
      Object value = value(member(type, union && key != null ? (Integer) key : 1), ",}");
      map.put(Conversions.toLegacy(key), Conversions.toLegacy(value));
    }
    return map;
  }

  private String quoted() {
    StringBuilder value = new StringBuilder();
    while (!accept('"')) {
      char next = text.charAt(position++);
      if (next != '\\') {
        value.append(next);
      } else if (accept('u')) {
        value.append((char) Integer.parseInt(text.substring(position, position + 4), 16));
        position += 4;
      } else {
        char escaped = text.charAt(position++);
        int control = "bfnrt".indexOf(escaped);
        value.append(control < 0 ? escaped : "\b\f\n\r\t".charAt(control));
      }
    }
    return value.toString();
  }

  private static TypeKind kindOf(String bare) {
    if (bare.equals("true") || bare.equals("false")) {
      return TypeKind.BOOLEAN;
    }
    if (bare.matches("-?\\d{1,18}")) {
      return TypeKind.BIGINT;
    }
    return bare.matches("-?\\d+(\\.\\d+)?(E[-+]?\\d+)?") ? TypeKind.DECIMAL : TypeKind.STRING;
  }

  private static @Nullable HiveType member(@Nullable HiveType type, int index) {
    return type == null ? null : type.member(index);
  }

  private boolean hasNext(int countSoFar, char closer) {
    if (accept(closer)) {
      return false;
    }
    if (countSoFar > 0) {
      expect(',');
    }
    return true;
  }

  private boolean accept(char wanted) {
    boolean found = position < text.length() && text.charAt(position) == wanted;
    if (found) {
      position++;
    }
    return found;
  }

  private void expect(char wanted) {
    if (!accept(wanted)) {
      throw new IllegalArgumentException("expected " + wanted + " at " + position);
    }
  }
}
