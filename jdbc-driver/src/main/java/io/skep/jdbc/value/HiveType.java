package io.skep.jdbc.value;

import io.skep.jdbc.wire.Errors;
import io.skep.thrift.cli.TPrimitiveTypeEntry;
import io.skep.thrift.cli.TTypeDesc;
import io.skep.thrift.cli.TTypeQualifierValue;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A column's type. Skep names the members of a complex type; Hive and Spark do not. */
public final class HiveType {
  private final TypeKind kind;
  private final int precision;
  private final int scale;
  private final List<HiveType> members;

  private HiveType(TypeKind kind, int precision, int scale, List<HiveType> members) {
    this.kind = kind;
    this.precision = precision;
    this.scale = scale;
    this.members = members;
  }

  public static HiveType of(TypeKind kind) {
    int scale =
        kind == TypeKind.TIMESTAMP
            ? 9
            : kind == TypeKind.FLOAT || kind == TypeKind.DOUBLE ? kind.precision() : 0;
    return new HiveType(kind, kind.precision(), scale, Collections.emptyList());
  }

  public static HiveType of(TTypeDesc description) throws SQLException {
    TPrimitiveTypeEntry entry = Errors.present(description.getTypes()).get(0).getPrimitiveEntry();
    HiveType plain = of(TypeKind.of(Errors.present(entry.getType())));
    if (!entry.isSetTypeQualifiers()) {
      return plain;
    }
    Map<String, TTypeQualifierValue> qualifiers =
        Errors.present(entry.getTypeQualifiers().getQualifiers());
    TTypeQualifierValue fullName = qualifiers.get("skep.type");
    if (fullName != null) {
      return parse(fullName.getStringValue());
    }
    TTypeQualifierValue size =
        qualifiers.get(plain.kind == TypeKind.DECIMAL ? "precision" : "characterMaximumLength");
    TTypeQualifierValue scale = qualifiers.get("scale");
    return new HiveType(
        plain.kind,
        size == null ? plain.precision : size.getI32Value(),
        scale == null ? plain.scale : scale.getI32Value(),
        plain.members);
  }

  /** Reads a name such as {@code map<string,array<int>>}, for the kinds in it alone. */
  private static HiveType parse(String name) {
    String head = name.split("[<(]", 2)[0].trim();
    HiveType plain = of(TypeKind.valueOf(head.toUpperCase(Locale.ROOT).replace(' ', '_')));
    List<HiveType> members = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < name.length() && plain.kind.isComplex(); i++) {
      char next = name.charAt(i);
      if (depth == 1 && (next == ',' || next == '>')) {
        members.add(parse(name.substring(start, i)));
      }
      if (next == '<' || next == '(') {
        depth++;
      } else if (next == '>' || next == ')') {
        depth--;
      }
      if (depth == 1 && (next == '<' || next == ',' || next == ':')) {
        start = i + 1;
      }
    }
    return new HiveType(plain.kind, plain.precision, plain.scale, members);
  }

  public TypeKind kind() {
    return kind;
  }

  public int precision() {
    return precision;
  }

  public int scale() {
    return scale;
  }

  public int displaySize() {
    if (kind == TypeKind.DECIMAL) {
      return precision + 2;
    }
    return kind == TypeKind.CHAR || kind == TypeKind.VARCHAR ? precision : kind.displaySize();
  }

  /** The type of an element, key, value or field; null if the server did not name it. */
  @Nullable HiveType member(int index) {
    return index < members.size() ? members.get(index) : null;
  }
}
