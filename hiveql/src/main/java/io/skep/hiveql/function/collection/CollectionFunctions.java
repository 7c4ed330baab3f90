package io.skep.hiveql.function.collection;

import static java.util.Objects.requireNonNull;

import io.skep.core.text.TextBuffer;
import io.skep.core.text.TextPrinter;
import io.skep.core.type.ArrayType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.cast.CommonTypes;
import io.skep.hiveql.function.cast.ComplexTypes;
import io.skep.hiveql.function.cast.Decimals;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Ordering;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Functions over arrays and maps. */
public final class CollectionFunctions extends Family {
  public CollectionFunctions() {
    super("Arrays and maps");
    defineContents();
    defineOrder();
    defineSets();
  }

  private void defineContents() {
    define("size(any collection) -> int")
        .summary("The number of elements in an array or entries in a map; -1 for NULL.")
        .example("size(array(1, null))", "2")
        .bind(CollectionFunctions::size);
    define("map_keys(map entries)")
        .summary("A map's keys, as an array. It is empty for NULL.")
        .example("map_keys(map('a', 1, 'b', 2))", "[\"a\",\"b\"]")
        .bind(call -> side(call, 0));
    define("map_values(map entries)")
        .summary("A map's values, as an array. It is empty for NULL.")
        .example("map_values(map('a', 1, 'b', 2))", "[1,2]")
        .bind(call -> side(call, 1));
    define("array_contains(array elements, any value) -> boolean")
        .summary("Whether an element equals the value. It is never NULL.")
        .example("array_contains(array(1, 2), 2)", "true")
        .bind(
            call ->
                withElement(call)
                    .result()
                    .seeingNulls()
                    .sql("coalesce(list_contains({0}, {1}), false)")
                    .writes(row -> row.setBoolean(contains(row))));
    define("array_slice(array elements, int start, int length)")
        .summary("That many elements from a place, counted from 0; empty unless all of them exist.")
        .example("array_slice(array(1, 2, 3, 4), 1, 2)", "[2,3]")
        .bind(call -> call.returning(call.type(0)).writes(CollectionFunctions::slice));
    define("array_remove(array elements, any value)")
        .summary("The array without the elements that equal the value.")
        .example("array_remove(array(1, 2, 1), 1)", "[2]")
        .bind(
            call -> withElement(call).returning(call.type(0)).writes(CollectionFunctions::remove));
    define("array_join(array elements, string separator[, string for_null]) -> string")
        .summary("Joins the elements. NULLs are left out, or replaced; an empty array gives NULL.")
        .example("array_join(array('a', null, 'b'), '-', '?')", "a-?-b")
        .bind(CollectionFunctions::join);
  }

  private void defineOrder() {
    define("array_min(array elements)")
        .summary("The least element that is not NULL.")
        .example("array_min(array(2, null, 1))", "1")
        .bind(call -> extreme(call, -1));
    define("array_max(array elements)")
        .summary("The greatest element that is not NULL.")
        .example("array_max(array(2, null, 1))", "2")
        .bind(call -> extreme(call, 1));
    define("sort_array(array elements)")
        .summary("The elements in ascending order, with NULLs first.")
        .example("sort_array(array(3, null, 1))", "[null,1,3]")
        .bind(
            call ->
                call.returning(call.type(0))
                    .writes(
                        row ->
                            sort(
                                row,
                                (i, j) ->
                                    Ordering.compare(row.elements(0), i, row.elements(0), j))));
    define("sort_array_by(array structs, string field, ...)")
        .summary("Sorts structs by the named fields. The last argument may be 'ASC' or 'DESC'.")
        .example(
            "sort_array_by(array(named_struct('n', 1), named_struct('n', 2)), 'n', 'desc')",
            "[{\"n\":2},{\"n\":1}]")
        .bind(CollectionFunctions::sortBy);
  }

  private void defineSets() {
    define("array_distinct(array elements)")
        .summary("The first of each set of equal elements.")
        .example("array_distinct(array(2, 1, 2))", "[2,1]")
        .bind(call -> call.returning(call.type(0)).writes(row -> addDistinct(row, 1, _ -> true)));
    define("array_union(array a, array b)")
        .summary("The distinct elements that are in either array.")
        .example("array_union(array(1, 2), array(2, 3))", "[1,2,3]")
        .bind(call -> call.returning(call.unify()).writes(row -> addDistinct(row, 2, _ -> true)));
    define("array_intersect(array a, array b)")
        .summary("The distinct elements that are in both arrays.")
        .example("array_intersect(array(1, 2), array(2, 3))", "[2]")
        .bind(
            call ->
                call.returning(call.unify())
                    .writes(row -> addDistinct(row, 1, keys(row)::contains)));
    define("array_except(array a, array b)")
        .summary("The distinct elements of a that are not in b.")
        .example("array_except(array(1, 2), array(2, 3))", "[1]")
        .bind(
            call ->
                call.returning(call.unify())
                    .writes(row -> addDistinct(row, 1, Predicate.not(keys(row)::contains))));
  }

  private static Type elementType(Invocation call) {
    return ((ArrayType) call.type(0)).element();
  }

  /** Gives an array's elements and the value beside it one type. */
  private static Invocation withElement(Invocation call) {
    Type common = CommonTypes.forComparison(elementType(call), call.type(1));
    if (common == null) {
      throw call.wrongType(1, "comparable with " + elementType(call));
    }
    return call.convert(0, new ArrayType(common)).convert(1, common);
  }

  private static Expression size(Invocation call) {
    boolean map = call.type(0) instanceof MapType;
    if (!map && !(call.type(0) instanceof ArrayType) && call.type(0) != Primitive.VOID) {
      throw call.wrongType(0, "an array or a map");
    }
    return call.expect(0, map ? Parameter.MAP : Parameter.ARRAY)
        .result()
        .seeingNulls()
        .sql(map ? "coalesce(CAST(cardinality({0}) AS INTEGER), -1)" : "coalesce(len({0}), -1)")
        .writes(row -> row.setLong(row.isNull(0) ? -1 : row.length(0)));
  }

  private static Expression side(Invocation call, int side) {
    return call.returning(new ArrayType(ComplexTypes.parts(call.type(0)).get(side)))
        .seeingNulls()
        .sql("coalesce(" + call.name() + "({0}), [])")
        .writes(
            row -> {
              row.setNoElements();
              for (int i = row.start(0); !row.isNull(0) && i < row.end(0); i++) {
                row.addElement(((MapVector) row.vector(0)).children().get(side), i);
              }
            });
  }

  private static boolean contains(Row row) {
    return !row.isNull(0)
        && !row.isNull(1)
        && Ordering.indexOf(row.elements(0), row.start(0), row.end(0), row.vector(1), row.index())
            >= 0;
  }

  private static void slice(Row row) {
    row.setNoElements();
    if (row.getLong(1) >= 0 && row.getLong(1) + row.getLong(2) <= row.length(0)) {
      for (int i = 0; i < row.getInt(2); i++) {
        row.addElement(row.elements(0), row.start(0) + row.getInt(1) + i);
      }
    }
  }

  private static void remove(Row row) {
    row.setNoElements();
    for (int i = row.start(0); i < row.end(0); i++) {
      if (Ordering.compare(row.elements(0), i, row.vector(1), row.index()) != 0) {
        row.addElement(row.elements(0), i);
      }
    }
  }

  private static Expression join(Invocation call) {
    Type element = elementType(call);
    ZoneId zone = call.zone();
    return call.result()
        .perThread(
            () -> {
              TextPrinter printer = TextPrinter.of(element, zone);
              TextBuffer text = new TextBuffer();
              return row -> join(row, printer, text);
            });
  }

  private static void join(Row row, TextPrinter printer, TextBuffer text) {
    if (row.length(0) == 0) {
      row.setNull();
      return;
    }
    text.clear();
    for (int i = row.start(0); i < row.end(0); i++) {
      if (!row.elements(0).isNull(i)) {
        text.append(row.data(1), row.start(1), row.length(1));
        if (row.elements(0).type() instanceof DecimalType) {
          text.append(
              Decimals.normalized((BigDecimal) requireNonNull(row.elements(0).get(i)))
                  .toPlainString());
        } else {
          printer.print(row.elements(0), i, text);
        }
      } else if (row.count() == 3) {
        text.append(row.data(1), row.start(1), row.length(1));
        text.append(row.data(2), row.start(2), row.length(2));
      }
    }
    row.setBytes(text.bytes(), Math.min(row.length(1), text.length()), text.length());
  }

  private static Expression extreme(Invocation call, int sign) {
    return call.returning(elementType(call))
        .writes(
            row -> {
              Vector elements = row.elements(0);
              int best = -1;
              for (int i = row.start(0); i < row.end(0); i++) {
                if (!elements.isNull(i)
                    && (best < 0 || sign * Ordering.compare(elements, i, elements, best) > 0)) {
                  best = i;
                }
              }
              if (best < 0) {
                row.setNull();
              } else {
                row.result().copy(row.index(), elements, best);
              }
            });
  }

  private static Expression sortBy(Invocation call) {
    if (!(elementType(call) instanceof StructType struct)) {
      throw call.wrongType(0, "an array of structs");
    }
    String last = call.constant(call.count() - 1, String.class);
    int sign = last.equalsIgnoreCase("desc") ? -1 : 1;
    boolean hasDirection = call.count() > 2 && (sign < 0 || last.equalsIgnoreCase("asc"));
    int[] fields =
        IntStream.range(1, call.count() - (hasDirection ? 1 : 0))
            .map(i -> Structs.indexOf(struct, call.constant(i, String.class)))
            .toArray();
    return call.returning(call.type(0))
        .writes(
            row ->
                sort(
                    row,
                    (i, j) ->
                        (hasDirection ? sign : 1)
                            * compareBy((StructVector) row.elements(0), fields, i, j)));
  }

  private static int compareBy(StructVector structs, int[] fields, int i, int j) {
    if (structs.isNull(i) || structs.isNull(j)) {
      return Ordering.compare(structs, i, structs, j);
    }
    int order = 0;
    for (int k = 0; k < fields.length && order == 0; k++) {
      Vector field = structs.fields().get(fields[k]);
      order = Ordering.compare(field, i, field, j);
    }
    return order;
  }

  private static void sort(Row row, java.util.Comparator<Integer> order) {
    Integer[] places = new Integer[row.length(0)];
    Arrays.setAll(places, i -> row.start(0) + i);
    Arrays.sort(places, order);
    row.setNoElements();
    for (int place : places) {
      row.addElement(row.elements(0), place);
    }
  }

  /** The keys of the second array's elements. */
  private static Set<Object> keys(Row row) {
    Set<Object> keys = new HashSet<>();
    for (int i = row.start(1); i < row.end(1); i++) {
      keys.add(Ordering.key(row.elements(1).get(i)));
    }
    return keys;
  }

  private static void addDistinct(Row row, int arrays, Predicate<Object> wanted) {
    Set<Object> seen = new HashSet<>();
    row.setNoElements();
    for (int array = 0; array < arrays; array++) {
      for (int i = row.start(array); i < row.end(array); i++) {
        Object key = Ordering.key(row.elements(array).get(i));
        if (wanted.test(key) && seen.add(key)) {
          row.addElement(row.elements(array), i);
        }
      }
    }
  }
}
