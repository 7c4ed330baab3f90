package io.skep.engine.duckdb;

import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.core.type.ArrayType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.BatchSink;
import io.skep.engine.Engine;
import io.skep.engine.Execution;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds plans by hand, and runs them. They read no table. */
final class Plans {
  private static final AtomicInteger IDS = new AtomicInteger();

  private Plans() {}

  static Settings settings(Path state) {
    return Settings.DEFAULTS.with(
        Map.of("skep.state.dir", state.toString(), "skep.engine.threads", "4"));
  }

  static Symbol symbol(Type type) {
    return new Symbol(IDS.incrementAndGet(), "x", type);
  }

  static <T extends Serializable> Assignment<T> assign(Type type, T value) {
    return new Assignment<>(symbol(type), value);
  }

  static PlanNode values(Type type, List<?> cells) {
    return new PlanNode.Values(
        List.of(symbol(type)),
        cells.stream().map(cell -> List.<Expression>of(new Literal(type, cell))).toList());
  }

  /** The numbers from 0 up to the count, as BIGINTs. */
  static PlanNode numbers(long count) {
    Expression array = sql("range({0})", new ArrayType(Primitive.BIGINT), Literal.of(count));
    PlanNode oneRow = new PlanNode.Values(List.of(), List.of(List.of()));
    return new PlanNode.Unnest(oneRow, array, symbol(Primitive.BIGINT), null, false);
  }

  static PlanNode project(PlanNode input, Expression... values) {
    return new PlanNode.Project(
        input, Stream.of(values).map(value -> assign(value.type(), value)).toList());
  }

  static PlanNode aggregate(PlanNode input, List<Expression> keys, AggregateCall call) {
    return new PlanNode.Aggregate(
        input,
        keys.stream().map(key -> assign(key.type(), key)).toList(),
        null,
        List.of(assign(call.function().returnType(), call)));
  }

  static Expression sql(String template, Type result, Expression... arguments) {
    return call(template, result, Map.of(Dialect.DUCKDB, template), null, arguments);
  }

  static Expression java(Type result, ScalarFunction.Kernel kernel, Expression... arguments) {
    return call("f" + IDS.incrementAndGet(), result, Map.of(), () -> kernel, arguments);
  }

  static AggregateCall nativeCall(String name, Type result, Expression... arguments) {
    return aggregateCall(result, Map.of(Dialect.DUCKDB, name), null, arguments);
  }

  static AggregateCall javaCall(
      Type result, AggregateFunction.AccumulatorFactory factory, Expression... arguments) {
    return aggregateCall(result, Map.of(), factory, arguments);
  }

  static Fragment fragment(int id, PlanNode root, List<SortKey> ordering, Sink sink) {
    return new Fragment(id, root, root.outputs(), List.of(), ordering, sink);
  }

  static List<List<Object>> rows(Engine engine, PlanNode root, SortKey... ordering) {
    Fragment only = fragment(0, root, List.of(ordering), new Sink.Results(List.of()));
    return rows(engine, TaskContext.detached(Settings.DEFAULTS), only);
  }

  static List<List<Object>> rows(Engine engine, TaskContext task, Fragment... fragments) {
    List<List<Object>> rows = new ArrayList<>();
    BatchSink sink =
        batch -> IntStream.range(0, batch.size()).mapToObj(batch::row).forEach(rows::add);
    engine.execute(
        new Plan(List.of(fragments)), new Execution(task, null, null, sink, Map.of(), Map.of()));
    return rows;
  }

  static List<Object> column(List<List<Object>> rows, int index) {
    return rows.stream().map(row -> row.get(index)).toList();
  }

  private static Expression call(
      String name,
      Type result,
      Map<Dialect, String> forms,
      ScalarFunction.KernelFactory kernel,
      Expression... arguments) {
    return new Expression.Call(
        new ScalarFunction(name, types(arguments), result, true, forms, kernel),
        List.of(arguments));
  }

  private static AggregateCall aggregateCall(
      Type result,
      Map<Dialect, String> names,
      AggregateFunction.AccumulatorFactory factory,
      Expression... arguments) {
    AggregateFunction function =
        new AggregateFunction(
            "a" + IDS.incrementAndGet(), types(arguments), result, false, names, factory);
    return new AggregateCall(function, List.of(arguments), false, Literal.TRUE, List.of());
  }

  private static List<Type> types(Expression... arguments) {
    return Stream.of(arguments).map(Expression::type).toList();
  }
}
