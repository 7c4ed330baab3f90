package io.skep.engine.spark.sql;

import io.skep.core.type.ArrayType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.vector.ArrayVector;
import io.skep.core.vector.Batch;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.engine.EngineErrors;
import io.skep.engine.sql.ExpressionWriter;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.SortKey;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Writes one aggregate or window call. Where Spark has no such function, it collects the group's
 * rows and a kernel runs the accumulator over them, so that group must fit in an executor's memory.
 *
 * @param suffix what follows the call of a window function; empty for an aggregate
 */
record SparkAggregate(
    SparkDialect dialect, ExpressionWriter expressions, AggregateCall call, String suffix) {

  String write() {
    AggregateFunction function = call.function();
    String name = function.nativeNames().get(Dialect.SPARK);
    String sql;
    if (name == null) {
      sql = dialect.kernel(overGroup(function)) + "(" + collectedRows() + ")";
    } else if (name.equals("collect_list")) {
      sql = "transform(" + collectedRows() + ", item -> item.f0)";
    } else if (name.equals("min") && function.returnType().isComplex()) {
      Expression value = call.arguments().getFirst();
      sql =
          "min_by(%s, %s)%s%s"
              .formatted(
                  expressions.write(value),
                  expressions.sortable(value),
                  expressions.filter(call),
                  suffix);
    } else if (call.distinct() && !suffix.isEmpty()) {
      sql = distinctInWindow(name);
    } else {
      sql =
          name
              + (call.distinct() ? "(DISTINCT " : "(")
              + arguments(name)
              + ")"
              + expressions.filter(call)
              + suffix;
    }
    return dialect.cast(sql, function.returnType());
  }

  private String arguments(String name) {
    if (call.arguments().isEmpty()) {
      return name.equals("count") ? "*" : "";
    }
    Expression first = call.arguments().getFirst();
    Type result = call.function().returnType();
    if (name.equals("sum") && first.type().isIntegral() && result instanceof DecimalType) {
      return dialect.cast(expressions.write(first), result);
    }
    return expressions.list(call.arguments());
  }

  /** Spark has no DISTINCT in windows, but it can collect a frame's set. */
  private String distinctInWindow(String name) {
    String set =
        "collect_set("
            + expressions.list(call.arguments())
            + ")"
            + expressions.filter(call)
            + suffix;
    Type total = call.function().returnType();
    String sum =
        "aggregate(%s, %s, (so_far, item) -> %s)"
            .formatted(
                set,
                dialect.cast("NULL", total),
                dialect.cast("coalesce(so_far, 0) + item", total));
    return switch (name) {
      case "count" -> "size(" + set + ")";
      case "min", "max" -> "array_" + name + "(" + set + ")";
      case "sum" -> sum;
      case "avg" -> "try_divide(" + sum + ", size(" + set + "))";
      default -> throw EngineErrors.notOnSpark(name + "(DISTINCT) over a window");
    };
  }

  /** An array with a struct of the arguments for each row, in the call's order. */
  private String collectedRows() {
    List<Type> types = call.function().parameterTypes();
    String row =
        dialect.cast(
            dialect.struct(types.isEmpty() ? "NULL" : expressions.list(call.arguments())),
            rowType(types));
    List<SortKey> order = call.ordering();
    String tail = ")" + expressions.filter(call) + suffix;
    String rows = "collect_list(" + row + tail;
    if (!order.isEmpty()) {
      StringJoiner fields = new StringJoiner(", ", "named_struct(", ")").add("'value', " + row);
      StringBuilder comparison = new StringBuilder("CASE");
      for (int i = 0; i < order.size(); i++) {
        fields.add("'k" + i + "', " + expressions.sortable(order.get(i).key()));
        comparison.append(compare("one.k" + i, "other.k" + i, order.get(i)));
      }
      rows =
          "transform(array_sort(collect_list(%s%s, (one, other) -> %s ELSE 0 END), item -> item.value)"
              .formatted(fields, tail, comparison);
    }
    return call.distinct() ? "array_distinct(" + rows + ")" : rows;
  }

  private static String compare(String one, String other, SortKey key) {
    int nulls = key.nullsFirst() ? -1 : 1;
    int less = key.ascending() ? -1 : 1;
    return (" WHEN %1$s IS NULL AND %2$s IS NOT NULL THEN %3$s WHEN %1$s IS NOT NULL AND %2$s IS NULL THEN %4$s"
            + " WHEN %1$s < %2$s THEN %5$s WHEN %1$s > %2$s THEN %6$s")
        .formatted(one, other, nulls, -nulls, less, -less);
  }

  private static Type rowType(List<Type> types) {
    return new StructType(types.stream().map(type -> new StructType.Field("f", type)).toList());
  }

  private static ScalarFunction overGroup(AggregateFunction function) {
    AggregateFunction.AccumulatorFactory factory = function.accumulator();
    if (factory == null) {
      throw EngineErrors.notOnSpark("the function " + function.name());
    }
    ScalarFunction.KernelFactory kernel =
        () -> (arguments, result) -> accumulate(factory, arguments, result);
    List<Type> parameter = List.of(new ArrayType(rowType(function.parameterTypes())));
    return new ScalarFunction(
        "$group:" + function.name(), parameter, function.returnType(), true, Map.of(), kernel);
  }

  private static void accumulate(
      AggregateFunction.AccumulatorFactory factory, Batch arguments, Vector result) {
    ArrayVector groups = (ArrayVector) arguments.column(0);
    Batch rows = new Batch(((StructVector) groups.elements()).fields(), groups.childCount());
    for (int group = 0; group < arguments.size(); group++) {
      AggregateFunction.Accumulator accumulator = factory.create();
      for (int i = 0; !groups.isNull(group) && i < groups.length(group); i++) {
        accumulator.add(rows, groups.offset(group) + i);
      }
      accumulator.finish(result, group);
    }
  }
}
