package io.skep.hiveql.function.collection;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.ArrayType;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.hiveql.function.cast.ComplexTypes;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes unions and takes them apart. */
final class Unions {
  private Unions() {}

  static Expression create(Invocation call) {
    return call.returning(new UnionType(call.types().subList(1, call.count())))
        .seeingNulls()
        .value(
            row -> {
              if (row.isNull(0)) {
                return null;
              }
              int tag = row.getInt(0);
              if (tag < 0 || tag >= row.count() - 1) {
                throw new SkepException(
                    ErrorCode.INVALID_VALUE, "create_union has no alternative with the tag " + tag);
              }
              return new UnionType.Value(tag, row.get(tag + 1));
            });
  }

  static Expression extract(Invocation call) {
    Type type = call.type(0);
    if (call.count() == 1) {
      return call.returning(withoutUnions(type)).value(row -> withoutUnions(type, row.get(0)));
    }
    if (!(type instanceof UnionType union)) {
      throw call.wrongType(0, "a union");
    }
    int tag = call.constant(1, Integer.class);
    if (tag < 0 || tag >= union.alternatives().size()) {
      throw call.invalid(union + " has no tag " + tag);
    }
    return call.returning(union.alternatives().get(tag))
        .value(
            row ->
                row.get(0) instanceof UnionType.Value value && value.tag() == tag
                    ? value.value()
                    : null);
  }

  private static Type withoutUnions(Type type) {
    List<Type> parts = ComplexTypes.parts(type).stream().map(Unions::withoutUnions).toList();
    return type instanceof UnionType
        ? new StructType(
            IntStream.range(0, parts.size())
                .mapToObj(i -> new StructType.Field("tag_" + i, parts.get(i)))
                .toList())
        : ComplexTypes.withParts(type, parts);
  }

  private static @Nullable Object withoutUnions(Type type, @Nullable Object value) {
    List<Type> parts = ComplexTypes.parts(type);
    List<@Nullable Object> converted = new ArrayList<>();
    switch (value) {
      case UnionType.Value union -> {
        for (int i = 0; i < parts.size(); i++) {
          converted.add(i == union.tag() ? withoutUnions(parts.get(i), union.value()) : null);
        }
      }
      case List<?> list -> {
        for (int i = 0; i < list.size(); i++) {
          converted.add(withoutUnions(parts.get(type instanceof ArrayType ? 0 : i), list.get(i)));
        }
      }
      case Map<?, ?> map -> {
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        map.forEach((key, each) -> entries.put(key, withoutUnions(parts.getLast(), each)));
        return entries;
      }
      case null, default -> {
        return value;
      }
    }
    return converted;
  }
}
