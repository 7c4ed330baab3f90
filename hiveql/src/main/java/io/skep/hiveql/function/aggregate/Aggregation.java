package io.skep.hiveql.function.aggregate;

import io.skep.core.type.Type;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import java.util.List;
import java.util.Map;

/** Adds the aggregations that one call needs to the plan. */
record Aggregation(Invocation call, FunctionDefinition.Aggregator aggregator) {
  /** DuckDB's aggregate of this name, over the call's arguments. */
  Expression natively(String name, Type type) {
    return natively(name, type, call.arguments());
  }

  Expression natively(String name, Type type, List<Expression> arguments) {
    return aggregator.apply(nativeFunction(name, type, arguments, false), arguments);
  }

  /** An aggregate that runs in Java, over the call's arguments. */
  Expression accumulating(
      Type type, boolean orderSensitive, AggregateFunction.AccumulatorFactory factory) {
    return aggregator.apply(
        new AggregateFunction(
            call.identity(), call.types(), type, orderSensitive, Map.of(), factory),
        call.arguments());
  }

  /** Starts the scalar step that turns aggregations into the function's result. */
  Invocation finish(Expression... aggregations) {
    return Invocation.of(call.name() + "_result", call.context(), aggregations);
  }

  static AggregateFunction nativeFunction(
      String name, Type type, List<Expression> arguments, boolean orderSensitive) {
    List<Type> types = arguments.stream().map(Expression::type).toList();
    return new AggregateFunction(name, types, type, orderSensitive, nativeNames(name), null);
  }

  /** Spark has DuckDB's aggregates under the same names, but for these. */
  private static Map<Dialect, String> nativeNames(String name) {
    return switch (name) {
      case "quantile_cont" -> Map.of(Dialect.DUCKDB, name, Dialect.SPARK, "percentile");
      case "arg_max" -> Map.of(Dialect.DUCKDB, name, Dialect.SPARK, "max_by");
      case "count_star" -> Map.of(Dialect.DUCKDB, name, Dialect.SPARK, "count");
      case "list" -> Map.of(Dialect.DUCKDB, name, Dialect.SPARK, "collect_list");
      default -> Map.of(Dialect.DUCKDB, name, Dialect.SPARK, name);
    };
  }
}
