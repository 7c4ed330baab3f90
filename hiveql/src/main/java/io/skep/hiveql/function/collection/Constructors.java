package io.skep.hiveql.function.collection;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.MapVector;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Ordering;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes complex values, and takes single parts out of them. */
public final class Constructors extends Family {
  public Constructors() {
    super("Complex values");
    define("array([any element, ...])")
        .summary("An array of the arguments, in their common type.")
        .example("array(1, null, 3)", "[1,null,3]")
        .bind(call -> array(call.arguments(), call.context()));
    define("map([any key, any value, ...])")
        .summary(
            "A map from keys and values in turn. The last of equal keys wins; a NULL key is left out.")
        .example("map('a', 1, 'b', 2)", "{\"a\":1,\"b\":2}")
        .bind(Constructors::map);
    define("struct(any field, ...)")
        .summary("A struct with fields named col1, col2 and so on.")
        .example("struct(1, 'a')", "{\"col1\":1,\"col2\":\"a\"}")
        .bind(call -> Structs.of(call.arguments(), call.context()));
    define("named_struct(any name, any value, ...)")
        .summary("A struct from constant names and values in turn.")
        .example("named_struct('n', 1)", "{\"n\":1}")
        .bind(Constructors::namedStruct);
    define("index(any collection, any key)", "[]")
        .summary("An array's element, from 0, or a map's value; NULL if there is none.")
        .example("array('a', 'b')[1]", "b")
        .bind(call -> call.type(0) instanceof MapType map ? valueOf(call, map) : elementOf(call));
    define("create_union(int tag, any alternative, ...)")
        .summary("A union that holds the alternative with this tag, from 0.")
        .example("create_union(1, 5, 'a')", "{1:\"a\"}")
        .bind(Unions::create);
    define("extract_union(any value[, int tag])")
        .summary("One alternative of a union; with no tag, the value with its unions made structs.")
        .example("extract_union(create_union(1, 5, 'a'))", "{\"tag_0\":null,\"tag_1\":\"a\"}")
        .bind(Unions::extract);
  }

  static Expression array(List<Expression> elements, BindContext context) {
    Invocation call =
        Invocation.of("array", context, unified(elements, "elements of an array", context));
    return call.returning(new ArrayType(elements.isEmpty() ? Primitive.STRING : call.type(0)))
        .seeingNulls()
        .sql("list_value(" + call.placeholders(", ") + ")")
        .writes(
            row -> {
              row.setNoElements();
              for (int i = 0; i < row.count(); i++) {
                row.addElement(row.vector(i), row.index());
              }
            });
  }

  /** Parts that are all NULL are strings. */
  private static List<Expression> unified(
      List<Expression> parts, String what, BindContext context) {
    return new Coercions(context)
        .unify(parts, what).stream()
            .map(part -> part.type() == Primitive.VOID ? Literal.nullOf(Primitive.STRING) : part)
            .toList();
  }

  /** The first or the second argument of each pair. */
  private static List<Expression> ofPairs(Invocation call, int side) {
    if (call.count() % 2 != 0) {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT_COUNT,
          "The arguments of " + call.name() + " must come in pairs");
    }
    return IntStream.range(0, call.count() / 2).mapToObj(i -> call.argument(2 * i + side)).toList();
  }

  private static Expression map(Invocation call) {
    List<Expression> keys = unified(ofPairs(call, 0), "keys of a map", call.context());
    List<Expression> values = unified(ofPairs(call, 1), "values of a map", call.context());
    for (int i = 0; i < keys.size(); i++) {
      call.replace(2 * i, keys.get(i))
          .expect(2 * i, Parameter.PRIMITIVE)
          .replace(2 * i + 1, values.get(i));
    }
    Type type =
        keys.isEmpty()
            ? new MapType(Primitive.STRING, Primitive.STRING)
            : new MapType(call.type(0), call.type(1));
    return call.returning(type).seeingNulls().writes(Constructors::fillMap);
  }

  private static void fillMap(Row row) {
    MapVector map = (MapVector) row.result();
    row.setNoElements();
    int first = map.offset(row.index());
    for (int i = 0; i < row.count(); i += 2) {
      if (!row.isNull(i)) {
        int place =
            Ordering.indexOf(
                map.keys(), first, first + map.length(row.index()), row.vector(i), row.index());
        if (place < 0) {
          place = row.addElement();
          map.keys().copy(place, row.vector(i), row.index());
        }
        map.values().copy(place, row.vector(i + 1), row.index());
      }
    }
  }

  private static Expression namedStruct(Invocation call) {
    List<Expression> values = ofPairs(call, 1);
    List<String> names = new ArrayList<>();
    for (int i = 0; i < call.count(); i += 2) {
      if (!call.type(i).isText()) {
        throw call.wrongType(i, "a constant string");
      }
      names.add(call.constant(i, String.class).toLowerCase(Locale.ROOT));
    }
    return Structs.of(names, values, call.context());
  }

  private static Expression elementOf(Invocation call) {
    if (!(call.type(0) instanceof ArrayType || call.type(0) == Primitive.VOID)) {
      throw call.wrongType(0, "an array or a map");
    }
    call.expect(0, Parameter.ARRAY).expect(1, Parameter.INT);
    return call.returning(((ArrayType) call.type(0)).element())
        .sql("list_extract({0}, CASE WHEN {1} >= 0 THEN CAST({1} AS BIGINT) + 1 END)")
        .writes(
            row -> {
              int place = row.getInt(1);
              if (place < 0 || place >= row.length(0)) {
                row.setNull();
              } else {
                row.result().copy(row.index(), row.elements(0), row.start(0) + place);
              }
            });
  }

  private static Expression valueOf(Invocation call, MapType map) {
    Expression key = call.argument(1);
    Expression converted = call.convert(1, map.key()).argument(1);
    if (!Coercions.commonType(map.key(), key.type()).equals(Optional.of(map.key()))) {
      // A key that the conversion changes, such as 1.5 for integers, is not in the map.
      call.replace(1, call.call("if", call.call("=", converted, key), converted, Literal.NULL));
    }
    return call.returning(map.value())
        .sql("map_extract_value({0}, {1})")
        .writes(
            row -> {
              int place =
                  Ordering.indexOf(
                      row.elements(0), row.start(0), row.end(0), row.vector(1), row.index());
              if (place < 0) {
                row.setNull();
              } else {
                row.result().copy(row.index(), ((MapVector) row.vector(0)).values(), place);
              }
            });
  }
}
