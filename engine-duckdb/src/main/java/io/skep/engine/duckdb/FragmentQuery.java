package io.skep.engine.duckdb;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.engine.duckdb.sql.PlanWriter;
import io.skep.engine.run.Destination;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs one fragment as one query, and chooses how its rows get to the sink. */
record FragmentQuery(
    Fragment fragment, Destination sink, FragmentTables tables, EngineQuery query, int threads) {
  /** Below this much input, a fragment keeps the order of its files and writes one stream. */
  private static final long BYTES_FOR_A_STREAM = 16 << 20;

  private static final long MAX_COLLECTED_ROWS = 10_000;

  void run() {
    tables.plan(fragment.root());
    PlanWriter writer = query.writer(tables);
    if (isWorthAllThreads()) {
      query.collect(writer.forEach(delivery(), fragment.root()), List.of(), _ -> {});
      return;
    }
    String sql = writer.select(fragment.columns(), fragment.root(), fragment.ordering());
    List<Type> types = fragment.columns().stream().map(Symbol::type).toList();
    if (hasFewRows(fragment.root())) {
      query.collect(sql, types, sink);
    } else {
      query.stream(sql, types, sink);
    }
  }

  /**
   * DuckDB hands over a result on one thread, and to keep its order it also scans a Java source on
   * one. Where neither is needed, the sink is instead called as a function, from every thread.
   */
  private boolean isWorthAllThreads() {
    long bytes = fragment.sink() instanceof Sink.Write ? tables.bytes() : tables.bytesThroughJava();
    return bytes > BYTES_FOR_A_STREAM
        && fragment.ordering().isEmpty()
        && !(fragment.sink() instanceof Sink.Pipe)
        && !hasFewRows(fragment.root());
  }

  private Expression.Call delivery() {
    List<Expression> arguments = new ArrayList<>(fragment.columns());
    Destination target = sink;
    ScalarFunction.KernelFactory kernel = () -> (rows, _) -> target.accept(rows);
    if (!fragment.distribution().isEmpty()) {
      arguments.add(streamNumber());
      kernel = () -> new StreamRouter(target);
    }
    return call("$deliver", arguments, Primitive.BOOLEAN, Map.of(), kernel);
  }

  private Expression streamNumber() {
    String keys =
        IntStream.range(0, fragment.distribution().size())
            .mapToObj(key -> "{" + key + "}")
            .collect(Collectors.joining(", "));
    int streams = Math.clamp(Math.ceilDiv(tables.bytes(), BYTES_FOR_A_STREAM), 1, threads);
    Map<Dialect, String> form = Map.of(Dialect.DUCKDB, "hash(" + keys + ") % " + streams);
    return call("$stream", fragment.distribution(), Primitive.INT, form, null);
  }

  private static Expression.Call call(
      String name,
      List<Expression> arguments,
      Type result,
      Map<Dialect, String> forms,
      ScalarFunction.@Nullable KernelFactory kernel) {
    List<Type> types = arguments.stream().map(Expression::type).toList();
    return new Expression.Call(
        new ScalarFunction(name, types, result, false, forms, kernel), arguments);
  }

  private static boolean hasFewRows(PlanNode node) {
    return switch (node) {
      case PlanNode.Values _ -> true;
      case PlanNode.Limit limit -> limit.count() <= MAX_COLLECTED_ROWS;
      case PlanNode.Aggregate aggregate -> aggregate.keys().isEmpty();
      case PlanNode.Project project -> hasFewRows(project.input());
      case PlanNode.Filter filter -> hasFewRows(filter.input());
      case PlanNode.With with -> hasFewRows(with.body());
      default -> false;
    };
  }
}
