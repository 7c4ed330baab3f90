package io.skep.hiveql.function.aggregate;

import io.skep.core.type.ArrayType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.collection.Structs;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Ordering;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts, sums, extremes and collections. */
public final class BasicAggregates extends AggregateFamily {
  public BasicAggregates() {
    super("Aggregates");
    define("count([any value, ...]) -> bigint")
        .summary("The number of rows in which no argument is NULL. count(*) counts every row.")
        .example("count(distinct x)" + NUMBERS, "3")
        .aggregate(by(BasicAggregates::count));
    define("sum(any value)")
        .summary("The sum: a bigint for integers, a decimal with 10 more digits for decimals.")
        .example("sum(x)" + NUMBERS, "12")
        .aggregate(by(Sums::sum));
    define("$sum0(any value)")
        .summary("The sum, or zero if there are no values.")
        .example("`$sum0`(x)" + NUMBERS + " WHERE x < 0", "0")
        .aggregate(by(each -> each.call().call("coalesce", Sums.sum(each), Literal.of(0))));
    define("avg(any value)")
        .summary("The mean: a double, or for decimals a decimal with 4 more digits of fraction.")
        .example("avg(x)" + NUMBERS, "3.0")
        .aggregate(by(Sums::mean));
    define("min(any value)")
        .summary("The least value.")
        .example("min(x)" + NUMBERS, "1")
        .aggregate(by(each -> each.natively("min", each.call().type(0))));
    define("max(any value)")
        .summary("The greatest value.")
        .example("max(x)" + NUMBERS, "7")
        .aggregate(by(BasicAggregates::max));
    define("collect_list(any value)")
        .summary("An array of the values that are not NULL, in the order of the input.")
        .example("collect_list(x)" + NUMBERS, "[1,2,2,7]")
        .aggregate(by(BasicAggregates::collectList));
    define("collect_set(any value)")
        .summary("An array of the distinct values that are not NULL, in the order of the input.")
        .example("collect_set(x)" + NUMBERS, "[1,2,7]")
        .aggregate(by(BasicAggregates::collectSet));
    define("approx_distinct(any value) -> bigint")
        .summary("An estimate of the number of distinct values.")
        .example("approx_distinct(x)" + NUMBERS, "3")
        .aggregate(by(each -> each.natively("approx_count_distinct", Primitive.BIGINT)));
    define("grouping(any key, ...) -> bigint")
        .summary("One bit for each key, set if the row's grouping set leaves that key out.")
        .example("grouping(x)" + NUMBERS + " WHERE x = 1 GROUP BY ROLLUP (x) ORDER BY 1", "0, 1")
        .bind(
            call -> {
              throw call.invalid("it needs GROUP BY with GROUPING SETS, ROLLUP or CUBE");
            });
  }

  private static Expression count(Aggregation aggregation) {
    Invocation call = aggregation.call();
    if (call.count() <= 1) {
      return aggregation.natively(call.count() == 0 ? "count_star" : "count", Primitive.BIGINT);
    }
    Expression anyNull =
        new Expression.Or(
            call.arguments().stream().<Expression>map(Expression.IsNull::new).toList());
    Expression tuple = Structs.of(call.arguments(), call.context());
    return aggregation.natively(
        "count", Primitive.BIGINT, List.of(call.call("if", anyNull, Literal.NULL, tuple)));
  }

  private static Expression max(Aggregation aggregation) {
    Expression value = aggregation.call().argument(0);
    return value.type() instanceof StructType || value.type() instanceof ArrayType
        ? aggregation.natively(
            "arg_max",
            value.type(),
            List.of(value, nullsFirst(value, aggregation.call().context())))
        : aggregation.natively("max", value.type());
  }

  /** A key under which NULL fields and elements come first. Hive's max never prefers one. */
  private static Expression nullsFirst(Expression value, BindContext context) {
    if (value.type() instanceof ArrayType array) {
      StructType marked =
          new StructType(
              List.of(
                  new StructType.Field("present", Primitive.BOOLEAN),
                  new StructType.Field("element", array.element())));
      return Invocation.of("mark_nulls", context, value)
          .returning(new ArrayType(marked))
          .value(
              row ->
                  ((List<?>) row.get(0, List.class))
                      .stream()
                          .map(each -> Arrays.<@Nullable Object>asList(each != null, each))
                          .toList());
    }
    if (!(value.type() instanceof StructType struct)) {
      return value;
    }
    List<Expression> parts = new ArrayList<>();
    for (int i = 0; i < struct.fields().size(); i++) {
      Expression field = Structs.field(value, i, context);
      parts.add(new Expression.Not(new Expression.IsNull(field)));
      parts.add(nullsFirst(field, context));
    }
    return Structs.of(parts, context);
  }

  static Expression collectSet(Aggregation aggregation) {
    Type type = aggregation.call().type(0);
    return aggregation.accumulating(
        new ArrayType(type), true, PackedSet.holds(type) ? PackedSet.FACTORY : DistinctValues::new);
  }

  private static Expression collectList(Aggregation aggregation) {
    List<Expression> arguments = aggregation.call().arguments();
    Type type = new ArrayType(aggregation.call().type(0));
    Expression list =
        aggregation
            .aggregator()
            .apply(Aggregation.nativeFunction("list", type, arguments, true), arguments);
    return aggregation
        .finish(list)
        .returning(type)
        .seeingNulls()
        .sql("coalesce(list_filter({0}, lambda e: e IS NOT NULL), [])")
        .writes(
            row -> {
              row.setNoElements();
              for (int i = row.start(0); !row.isNull(0) && i < row.end(0); i++) {
                if (!row.elements(0).isNull(i)) {
                  row.addElement(row.elements(0), i);
                }
              }
            });
  }

  private static final class DistinctValues implements AggregateFunction.Accumulator {
    private final Map<Object, Object> values = LinkedHashMap.newLinkedHashMap(2);

    @Override
    public void add(Batch arguments, int row) {
      Object value = arguments.column(0).get(row);
      if (value != null) {
        values.putIfAbsent(Ordering.key(value), value);
      }
    }

    @Override
    public void merge(AggregateFunction.Accumulator other) {
      ((DistinctValues) other).values.forEach(values::putIfAbsent);
    }

    @Override
    public void finish(Vector result, int row) {
      result.set(row, List.copyOf(values.values()));
    }
  }
}
