package io.skep.hiveql.function.cast;

import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import java.util.List;
import java.util.stream.IntStream;

/** Treats arrays, maps, structs and unions alike, as types made of parts. */
public final class ComplexTypes {
  private ComplexTypes() {}

  public static List<Type> parts(Type type) {
    return switch (type) {
      case ArrayType array -> List.of(array.element());
      case MapType map -> List.of(map.key(), map.value());
      case StructType struct -> struct.fieldTypes();
      case UnionType union -> union.alternatives();
      default -> List.of();
    };
  }

  static boolean sameShape(Type left, Type right) {
    return left.getClass() == right.getClass() && parts(left).size() == parts(right).size();
  }

  public static Type withParts(Type type, List<Type> parts) {
    return switch (type) {
      case ArrayType _ -> new ArrayType(parts.getFirst());
      case MapType _ -> new MapType(parts.getFirst(), parts.getLast());
      case StructType struct ->
          new StructType(
              IntStream.range(0, parts.size())
                  .mapToObj(i -> new StructType.Field(struct.fields().get(i).name(), parts.get(i)))
                  .toList());
      case UnionType _ -> new UnionType(parts);
      default -> type;
    };
  }
}
