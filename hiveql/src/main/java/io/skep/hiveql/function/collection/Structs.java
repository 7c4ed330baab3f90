package io.skep.hiveql.function.collection;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.core.type.ArrayType;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Makes structs and reads their fields. */
public final class Structs {
  private static final String CONSTRUCTOR = "struct";

  private Structs() {}

  /** A struct of these values, with fields named col1, col2 and so on. */
  public static Expression of(List<Expression> values, BindContext context) {
    List<String> names = IntStream.rangeClosed(1, values.size()).mapToObj(i -> "col" + i).toList();
    return of(names, values, context);
  }

  public static Expression of(List<String> names, List<Expression> values, BindContext context) {
    List<StructType.Field> fields = new ArrayList<>();
    StringJoiner sql = new StringJoiner(", ", "struct_pack(", ")");
    for (int i = 0; i < values.size(); i++) {
      fields.add(new StructType.Field(names.get(i), values.get(i).type()));
      sql.add("f" + i + " := {" + i + "}");
    }
    return Invocation.of(CONSTRUCTOR, context, values)
        .returning(new StructType(fields))
        .seeingNulls()
        .sql(sql.toString())
        .writes(
            row -> {
              List<Vector> targets = ((StructVector) row.result()).fields();
              for (int i = 0; i < targets.size(); i++) {
                targets.get(i).copy(row.index(), row.vector(i), row.index());
              }
            });
  }

  public static Expression field(Expression value, String name, BindContext context) {
    Type type = value.type() instanceof ArrayType array ? array.element() : value.type();
    if (!(type instanceof StructType struct)) {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT_TYPE,
          "Cannot take the field '" + name + "' of " + value.type() + ", which is not a struct");
    }
    int index = indexOf(struct, name);
    return value.type() instanceof ArrayType
        ? fieldOfEach(value, struct, index, context)
        : field(value, index, context);
  }

  public static Expression field(Expression struct, int index, BindContext context) {
    if (struct instanceof Expression.Call call && call.function().name().equals(CONSTRUCTOR)) {
      return call.arguments().get(index);
    }
    return Invocation.of("struct_field", context, struct)
        .variant(index)
        .returning(((StructType) struct.type()).fields().get(index).type())
        .sql("struct_extract({0}, 'f" + index + "')")
        .spark("({0}).f" + index)
        .writes(
            row -> {
              Vector field = ((StructVector) row.vector(0)).fields().get(index);
              row.result().copy(row.index(), field, row.index());
            });
  }

  static int indexOf(StructType struct, String name) {
    int index = struct.indexOf(name);
    if (index < 0) {
      List<String> names = struct.fields().stream().map(StructType.Field::name).toList();
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          "No field '" + name + "' in " + struct + Suggestions.didYouMean(name, names));
    }
    return index;
  }

  private static Expression fieldOfEach(
      Expression array, StructType struct, int index, BindContext context) {
    return Invocation.of("struct_field", context, array)
        .variant(index)
        .returning(new ArrayType(struct.fields().get(index).type()))
        .writes(
            row -> {
              StructVector structs = (StructVector) row.elements(0);
              row.setNoElements();
              for (int i = row.start(0); i < row.end(0); i++) {
                row.addElement(structs.isNull(i) ? structs : structs.fields().get(index), i);
              }
            });
  }
}
