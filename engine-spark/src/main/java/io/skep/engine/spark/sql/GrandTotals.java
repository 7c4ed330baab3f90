package io.skep.engine.spark.sql;

import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * ROLLUP and CUBE owe their grand total even for no rows, which Spark omits. So the input gets one
 * extra row, which no aggregate counts, and the other groups that only it makes are dropped.
 */
final class GrandTotals {
  // A statement's own symbols are never negative.
  private static final Symbol REAL = new Symbol(-1, "real", Primitive.BOOLEAN);
  private static final Symbol HAS_REAL = new Symbol(-2, "has_real", Primitive.BOOLEAN);
  private static final AggregateFunction MAX =
      new AggregateFunction(
          "max",
          List.of(Primitive.BOOLEAN),
          Primitive.BOOLEAN,
          false,
          Map.of(Dialect.SPARK, "max"),
          null);

  private GrandTotals() {}

  /** Nothing, if the node has no grand total or has been seen to. */
  static Optional<PlanNode> ensure(PlanNode.Aggregate node) {
    PlanNode.GroupingSets sets = node.groupingSets();
    if (sets == null
        || !sets.sets().contains(List.<Integer>of())
        || node.outputs().contains(HAS_REAL)) {
      return Optional.empty();
    }
    List<Assignment<AggregateCall>> calls = new ArrayList<>();
    node.calls()
        .forEach(call -> calls.add(new Assignment<>(call.symbol(), onRealRows(call.value()))));
    calls.add(
        new Assignment<>(
            HAS_REAL, new AggregateCall(MAX, List.of(REAL), false, Literal.TRUE, List.of())));
    PlanNode groups = new PlanNode.Aggregate(withExtraRow(node.input()), node.keys(), sets, calls);
    Expression isTotal =
        new Expression.Comparison(
            Expression.Comparator.EQUAL, sets.id(), Literal.of((1L << node.keys().size()) - 1));
    PlanNode kept = new PlanNode.Filter(groups, new Expression.Or(List.of(HAS_REAL, isTotal)));
    return Optional.of(new PlanNode.Project(kept, passed(node.outputs())));
  }

  private static PlanNode withExtraRow(PlanNode input) {
    List<Assignment<Expression>> marked = passed(input.outputs());
    marked.add(new Assignment<>(REAL, Literal.TRUE));
    PlanNode real = new PlanNode.Project(input, marked);
    List<Expression> extra = new ArrayList<>();
    input.outputs().forEach(column -> extra.add(Literal.nullOf(column.type())));
    extra.add(Literal.FALSE);
    List<PlanNode> both = List.of(real, new PlanNode.Values(real.outputs(), List.of(extra)));
    return new PlanNode.SetOperation(PlanNode.SetKind.UNION, true, both, real.outputs());
  }

  private static AggregateCall onRealRows(AggregateCall call) {
    Expression filter = new Expression.And(List.of(REAL, call.filter()));
    return new AggregateCall(
        call.function(), call.arguments(), call.distinct(), filter, call.ordering());
  }

  static List<Assignment<Expression>> passed(List<Symbol> symbols) {
    List<Assignment<Expression>> assignments = new ArrayList<>();
    symbols.forEach(symbol -> assignments.add(new Assignment<>(symbol, symbol)));
    return assignments;
  }
}
