package io.skep.hiveql.function.collection;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.FunctionDefinition.GeneratedRows;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one row into several. */
public final class Generators extends Family {
  public Generators() {
    super("Table-generating functions");
    define("explode(any collection)")
        .summary("A row for each element of an array, or each key and value of a map.")
        .example("explode(array('a', 'b'))", "a, b")
        .generator(call -> explode(call, "col", "value"));
    define("posexplode(any collection)")
        .summary("The same as explode, with each element's place, from 0, in a first column.")
        .example("pos FROM (SELECT posexplode(array('a', 'b'))) t", "0, 1")
        .generator(call -> withPosition(explode(call, "val", "val")));
    define("inline(array structs)")
        .summary("A row for each struct of an array, with a column for each field.")
        .example("inline(array(struct(1), struct(2)))", "1, 2")
        .generator(
            call -> {
              if (!(((ArrayType) call.type(0)).element() instanceof StructType)) {
                throw call.wrongType(0, "an array of structs");
              }
              return rowsOf(call.argument(0), call.context());
            });
    define("stack(int rows, any value, ...)")
        .summary("Lays the values out in that many rows, filling the last with NULLs.")
        .example("stack(2, 'a', 'b')", "a, b")
        .generator(Generators::stack);
    define("replicate_rows(bigint count[, any value, ...])")
        .summary("That many rows, each holding all the arguments.")
        .example("replicate_rows(2)", "2, 2")
        .generator(Generators::replicate);
  }

  /** A row for each struct of an array. */
  public static GeneratedRows rowsOf(Expression array, BindContext context) {
    StructType struct = (StructType) ((ArrayType) array.type()).element();
    return new GeneratedRows(
        array,
        struct.fields().stream().map(StructType.Field::name).toList(),
        (element, _) ->
            IntStream.range(0, struct.fields().size())
                .mapToObj(i -> Structs.field(element, i, context))
                .toList());
  }

  /** One row, with a string column for each argument after the first, which the writer fills. */
  public static GeneratedRows oneRow(Invocation call, Row.Value columns) {
    List<StructType.Field> fields =
        IntStream.range(0, call.count() - 1)
            .mapToObj(i -> new StructType.Field("c" + i, Primitive.STRING))
            .toList();
    List<@Nullable Object> nulls = Collections.<@Nullable Object>nCopies(fields.size(), null);
    Expression array =
        call.returning(new ArrayType(new StructType(fields)))
            .seeingNulls()
            .value(
                row ->
                    List.of(
                        Objects.requireNonNullElse(
                            row.isNull(0) ? null : columns.apply(row), nulls)));
    return rowsOf(array, call.context());
  }

  private static GeneratedRows explode(Invocation call, String elementName, String valueName) {
    if (call.type(0) instanceof ArrayType) {
      return new GeneratedRows(
          call.argument(0), List.of(elementName), (element, _) -> List.of(element));
    }
    if (!(call.type(0) instanceof MapType map)) {
      throw call.wrongType(0, "an array or a map");
    }
    StructType entry =
        new StructType(
            List.of(
                new StructType.Field("key", map.key()),
                new StructType.Field(valueName, map.value())));
    Expression entries =
        call.returning(new ArrayType(entry))
            .sql(
                "list_transform(map_entries({0}), lambda e: struct_pack(f0 := e.key, f1 := e.value))")
            .writes(
                row -> {
                  List<Vector> fields =
                      ((StructVector) ((ArrayVector) row.result()).elements()).fields();
                  row.setNoElements();
                  for (int i = row.start(0); i < row.end(0); i++) {
                    int added = row.addElement();
                    fields.getFirst().copy(added, row.elements(0), i);
                    fields.getLast().copy(added, ((MapVector) row.vector(0)).values(), i);
                  }
                });
    return rowsOf(entries, call.context());
  }

  private static GeneratedRows withPosition(GeneratedRows rows) {
    return new GeneratedRows(
        rows.array(),
        Stream.concat(Stream.of("pos"), rows.names().stream()).toList(),
        (element, position) ->
            Stream.concat(Stream.of(position), rows.columns().apply(element, position).stream())
                .toList());
  }

  private static List<String> columnNames(int count) {
    return IntStream.range(0, count).mapToObj(i -> "col" + i).toList();
  }

  private static GeneratedRows stack(Invocation call) {
    int rows = call.constant(0, Integer.class);
    if (rows < 1 || rows > Row.MAX_ELEMENTS) {
      throw call.invalid("the number of rows must be from 1 to " + Row.MAX_ELEMENTS);
    }
    int width = Math.ceilDiv(call.count() - 1, rows);
    List<List<Expression>> columns = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      List<Expression> cells = new ArrayList<>();
      for (int i = 1 + column; i <= rows * width; i += width) {
        cells.add(i < call.count() ? call.argument(i) : Literal.NULL);
      }
      columns.add(call.coercions().unify(cells, "values in column " + (column + 1) + " of stack"));
    }
    List<String> names = columnNames(width);
    List<Expression> structs =
        IntStream.range(0, rows)
            .mapToObj(
                row ->
                    Structs.of(
                        names,
                        columns.stream().map(cells -> cells.get(row)).toList(),
                        call.context()))
            .toList();
    return rowsOf(Constructors.array(structs, call.context()), call.context());
  }

  private static GeneratedRows replicate(Invocation call) {
    Expression struct = Structs.of(columnNames(call.count()), call.arguments(), call.context());
    Expression copies =
        Invocation.of(call.name(), call.context(), call.argument(0), struct)
            .returning(new ArrayType(struct.type()))
            .writes(
                row -> {
                  if (row.getLong(0) > Row.MAX_ELEMENTS) {
                    throw new SkepException(
                        ErrorCode.INVALID_VALUE,
                        "replicate_rows makes at most " + Row.MAX_ELEMENTS + " copies of a row");
                  }
                  row.setNoElements();
                  for (long i = 0; i < row.getLong(0); i++) {
                    row.addElement(row.vector(1), row.index());
                  }
                });
    return rowsOf(copies, call.context());
  }
}
