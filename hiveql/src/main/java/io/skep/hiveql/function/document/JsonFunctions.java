package io.skep.hiveql.function.document;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.text.Values;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.hiveql.function.collection.Generators;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes values out of JSON text. */
public final class JsonFunctions extends Family {
  public JsonFunctions() {
    super("JSON");
    define("get_json_object(string json, string path) -> string")
        .summary(
            "What a path finds, as text; NULL if it finds nothing or the JSON is invalid. A path"
                + " starts with $ and goes on with .name, [index] and [*].")
        .example("get_json_object('{\"a\":{\"b\":[10,20]}}', '$.a.b[1]')", "20")
        .value(
            row ->
                row.compiled(1, JsonPath::parse)
                    .map(path -> Json.text(path.find(Json.read(row, path))))
                    .orElse(null));
    define("json_tuple(string json, string name, ...)")
        .summary("One row with the named members of an object, as text. It reads the JSON once.")
        .example("json_tuple('{\"a\":1,\"b\":2}', 'b')", "2")
        .generator(call -> Generators.oneRow(call, JsonFunctions::members));
    define("json_read(string json, string type)")
        .summary("Reads JSON as a value of the type that a constant names.")
        .example("json_read('{\"a\":[1]}', 'struct<a:array<int>>').a[0]", "1")
        .bind(JsonFunctions::read);
  }

  private static @Nullable List<@Nullable String> members(Row row) {
    List<@Nullable String> names = new ArrayList<>();
    for (int i = 1; i < row.count(); i++) {
      names.add(row.isNull(i) ? null : row.compiled(i, name -> name));
    }
    if (!(Json.read(row, (depth, name) -> depth > 0 || names.contains(name))
        instanceof Map<?, ?> members)) {
      return null;
    }
    List<@Nullable String> values = new ArrayList<>(names.size());
    for (String name : names) {
      values.add(Json.text(members.get(name)));
    }
    return values;
  }

  private static Expression read(Invocation call) {
    Type type = Type.parse(call.constant(1, String.class));
    ZoneId zone = call.zone();
    return call.returning(type)
        .value(
            row -> {
              Object value = Json.read(row, Json.Selection.ALL);
              if (value == null
                  && !row.getString(0).isBlank()
                  && !row.getString(0).strip().equals("null")) {
                throw new SkepException(
                    ErrorCode.INVALID_VALUE, "The text given to json_read is not JSON");
              }
              return convert(value, type, zone);
            });
  }

  private static @Nullable Object convert(@Nullable Object value, Type type, ZoneId zone) {
    if (value == null) {
      return null;
    }
    if (!type.isComplex()) {
      String text = value instanceof Json.Fraction fraction ? fraction.digits() : Json.text(value);
      return Values.parse(type, requireNonNull(text), zone);
    }
    if (type instanceof ArrayType array && value instanceof List<?> elements) {
      List<@Nullable Object> converted = new ArrayList<>();
      elements.forEach(element -> converted.add(convert(element, array.element(), zone)));
      return converted;
    }
    if (type instanceof MapType map && value instanceof Map<?, ?> members) {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      members.forEach(
          (name, member) ->
              entries.put(convert(name, map.key(), zone), convert(member, map.value(), zone)));
      entries.remove(null);
      return entries;
    }
    if (type instanceof StructType struct && value instanceof Map<?, ?> members) {
      @Nullable Object[] fields = new Object[struct.fields().size()];
      members.forEach(
          (name, member) -> {
            int index = struct.indexOf((String) name);
            if (index >= 0) {
              fields[index] = convert(member, struct.fields().get(index).type(), zone);
            }
          });
      return Arrays.<@Nullable Object>asList(fields);
    }
    throw new SkepException(
        ErrorCode.INVALID_VALUE, "json_read found a value that is not a " + type);
  }
}
