package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.comment;
import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.smallCount;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.hiveql.grammar.HiveQlParser.ArrayTypeContext;
import io.skep.hiveql.grammar.HiveQlParser.ColumnDefinitionContext;
import io.skep.hiveql.grammar.HiveQlParser.MapTypeContext;
import io.skep.hiveql.grammar.HiveQlParser.NamedTypeContext;
import io.skep.hiveql.grammar.HiveQlParser.StructFieldContext;
import io.skep.hiveql.grammar.HiveQlParser.StructTypeContext;
import io.skep.hiveql.grammar.HiveQlParser.TypeContext;
import io.skep.hiveql.grammar.HiveQlParser.UnionTypeContext;
import io.skep.hiveql.grammar.HiveQlParser.ZonedTypeContext;
import io.skep.hiveql.syntax.ColumnDefinition;
import io.skep.hiveql.syntax.Identifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Builds types. */
final class TypeBuilder {
  private static final Map<String, Primitive> PRIMITIVES =
      Map.ofEntries(
          Map.entry("boolean", Primitive.BOOLEAN),
          Map.entry("tinyint", Primitive.TINYINT),
          Map.entry("smallint", Primitive.SMALLINT),
          Map.entry("int", Primitive.INT),
          Map.entry("integer", Primitive.INT),
          Map.entry("bigint", Primitive.BIGINT),
          Map.entry("float", Primitive.FLOAT),
          Map.entry("real", Primitive.FLOAT),
          Map.entry("double", Primitive.DOUBLE),
          Map.entry("string", Primitive.STRING),
          Map.entry("binary", Primitive.BINARY),
          Map.entry("date", Primitive.DATE),
          Map.entry("timestamp", Primitive.TIMESTAMP),
          Map.entry("timestamplocaltz", Primitive.TIMESTAMP_LOCAL_TZ),
          Map.entry("interval_year_month", Primitive.INTERVAL_YEAR_MONTH),
          Map.entry("interval_day_time", Primitive.INTERVAL_DAY_TIME));

  /** What people who come from other databases write. */
  private static final Map<String, String> FOREIGN_NAMES =
      Map.of(
          "datetime",
          "timestamp",
          "text",
          "string",
          "long",
          "bigint",
          "bool",
          "boolean",
          "number",
          "decimal",
          "varchar2",
          "varchar");

  private TypeBuilder() {}

  /** The type that a function of this name casts to, as {@code int(x)} does. */
  static @Nullable Type castFunction(String name) {
    Primitive type = PRIMITIVES.get(name);
    return type != null && type.toString().equals(name) ? type : null;
  }

  static ColumnDefinition column(ColumnDefinitionContext context) {
    return new ColumnDefinition(
        identifier(context.identifier()), type(context.type()), comment(context.comment()));
  }

  static Type type(TypeContext context) {
    try {
      return switch (context) {
        case ArrayTypeContext array -> new ArrayType(type(array.type()));
        case MapTypeContext map -> map(map);
        case StructTypeContext struct -> struct(struct);
        case UnionTypeContext union -> new UnionType(each(union.type(), TypeBuilder::type));
        case ZonedTypeContext zoned -> zoned(zoned);
        default -> named((NamedTypeContext) context);
      };
    } catch (SkepException e) {
      throw e.at(position(context));
    }
  }

  private static Type map(MapTypeContext context) {
    Type key = type(context.type(0));
    if (key.isComplex()) {
      throw SyntaxErrors.at(
          context.type(0).getStart(), "a map's key must have a primitive type, not " + key);
    }
    return new MapType(key, type(context.type(1)));
  }

  private static Type struct(StructTypeContext context) {
    Set<String> seen = new HashSet<>();
    List<StructType.Field> fields = new ArrayList<>();
    for (StructFieldContext field : context.structField()) {
      Identifier name = identifier(field.identifier());
      if (!seen.add(name.name())) {
        throw new SkepException(
            ErrorCode.DUPLICATE_COLUMN, name.position(), "Duplicate field name: " + name);
      }
      fields.add(new StructType.Field(name.text(), type(field.type())));
    }
    return new StructType(fields);
  }

  private static Type zoned(ZonedTypeContext context) {
    if (context.WITHOUT() != null) {
      return Primitive.TIMESTAMP;
    }
    if (context.LOCAL() == null) {
      throw SyntaxErrors.at(
          context.getStart(), "the type with a zone is TIMESTAMP WITH LOCAL TIME ZONE");
    }
    return Primitive.TIMESTAMP_LOCAL_TZ;
  }

  private static Type named(NamedTypeContext context) {
    String name = context.name.getText().toLowerCase(Locale.ROOT);
    List<Integer> sizes = each(context.INTEGER(), size -> smallCount(size.getSymbol()));
    if (context.PRECISION() != null && !name.equals("double")) {
      throw SyntaxErrors.at(
          context.PRECISION().getSymbol(), "only DOUBLE is followed by PRECISION");
    }
    return switch (name) {
      case "decimal", "dec", "numeric" ->
          sizes.isEmpty()
              ? DecimalType.DEFAULT
              : new DecimalType(sizes.getFirst(), sizes.size() == 2 ? sizes.getLast() : 0);
      case "char", "varchar" -> {
        if (sizes.size() != 1) {
          throw SyntaxErrors.at(context.name, name + " needs one length, as in " + name + "(20)");
        }
        yield name.equals("char")
            ? new CharType(sizes.getFirst())
            : new VarcharType(sizes.getFirst());
      }
      default -> {
        Primitive primitive = PRIMITIVES.get(name);
        if (primitive == null) {
          throw SyntaxErrors.at(
              context.name,
              "unknown type '"
                  + name
                  + "'"
                  + Suggestions.didYouMean(FOREIGN_NAMES.getOrDefault(name, name), typeNames()));
        }
        if (!sizes.isEmpty()) {
          throw SyntaxErrors.at(context.name, "the type " + name + " takes no size");
        }
        yield primitive;
      }
    };
  }

  private static Set<String> typeNames() {
    Set<String> names = new TreeSet<>(PRIMITIVES.keySet());
    names.addAll(List.of("decimal", "char", "varchar"));
    return names;
  }
}
