package io.skep.engine.duckdb;

import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A plan whose first calls of Java functions have been moved into a projection of their own, just
 * above its scan. Where Java reads the scan it can compute that too, so that the arguments do not
 * travel into DuckDB and out again.
 *
 * @param root the whole plan, with the projection in it
 * @param aggregated whether all of the rows go into an aggregate, so that none is returned early
 */
record CallsAtScan(PlanNode root, PlanNode.Project calls, Scan scan, boolean aggregated) {
  /** Nothing, unless the plan has such calls and makes them for every row of its one scan. */
  static Optional<CallsAtScan> find(PlanNode root) {
    return find(root, false);
  }

  /** Whether the scan reads only text, which only the calls need. */
  boolean consumesText() {
    return scan.outputs().stream().allMatch(column -> column.type() == Primitive.STRING)
        && Collections.disjoint(scan.outputs(), calls.outputs());
  }

  private static Optional<CallsAtScan> find(PlanNode node, boolean aggregatedAbove) {
    List<PlanNode> inputs = PlanNodes.inputs(node);
    // DuckDB may move a condition below a projection, where it keeps rows from a function.
    if (inputs.size() != 1
        || node instanceof PlanNode.Filter
        || !PlanNodes.subqueries(node).isEmpty()) {
      return Optional.empty();
    }
    boolean aggregated =
        node instanceof PlanNode.Aggregate
            || (aggregatedAbove && !(node instanceof PlanNode.Limit));
    if (inputs.getFirst() instanceof Scan scan) {
      return extract(node, scan, aggregated);
    }
    return find(inputs.getFirst(), aggregated)
        .map(
            below ->
                new CallsAtScan(
                    PlanNodes.mapInputs(node, _ -> below.root()),
                    below.calls(),
                    below.scan(),
                    below.aggregated()));
  }

  private static Optional<CallsAtScan> extract(PlanNode node, Scan scan, boolean aggregated) {
    boolean takesEveryRow =
        switch (node) {
          case PlanNode.Project _, PlanNode.Unnest _ -> true;
          case PlanNode.Aggregate aggregate ->
              aggregate.calls().stream()
                  .allMatch(call -> call.value().filter().equals(Literal.TRUE));
          default -> false;
        };
    if (!takesEveryRow) {
      return Optional.empty();
    }
    Map<Expression, Symbol> moved = new LinkedHashMap<>();
    PlanNode rest = PlanNodes.mapExpressions(node, expression -> move(expression, moved));
    if (moved.isEmpty()) {
      return Optional.empty();
    }
    Set<Symbol> needed = new HashSet<>(rest.outputs());
    PlanNodes.expressions(rest).forEach(each -> needed.addAll(Expressions.symbols(each)));
    List<PlanNode.Assignment<Expression>> columns = new ArrayList<>();
    scan.outputs().stream()
        .filter(needed::contains)
        .forEach(column -> columns.add(new PlanNode.Assignment<>(column, column)));
    moved.forEach((call, symbol) -> columns.add(new PlanNode.Assignment<>(symbol, call)));
    PlanNode.Project calls = new PlanNode.Project(scan, columns);
    return Optional.of(
        new CallsAtScan(PlanNodes.mapInputs(rest, _ -> calls), calls, scan, aggregated));
  }

  /** The expression with a symbol in the place of each call that is moved. */
  private static Expression move(Expression expression, Map<Expression, Symbol> moved) {
    if (runsInJava(expression) && !Expressions.isConstant(expression)) {
      // A statement's own symbols are never negative.
      return moved.computeIfAbsent(
          expression, _ -> new Symbol(-1 - moved.size(), "computed", expression.type()));
    }
    // The other kinds of expression evaluate some operands for only some rows.
    boolean evaluatesAll =
        switch (expression) {
          case Expression.Comparison _, Expression.IsNull _, Expression.Not _ -> true;
          case Expression.Call call -> !mayBranch(call.function());
          default -> false;
        };
    return evaluatesAll
        ? Expressions.mapOperands(expression, operand -> move(operand, moved))
        : expression;
  }

  /** A native form may be a CASE, in which one argument decides whether another is needed. */
  private static boolean mayBranch(ScalarFunction function) {
    return function.nativeForms().containsKey(Dialect.DUCKDB)
        && function.parameterTypes().size() > 1;
  }

  private static boolean runsInJava(Expression expression) {
    return expression instanceof Expression.Call(var function, var arguments)
        && function.deterministic()
        && !function.nativeForms().containsKey(Dialect.DUCKDB)
        && arguments.stream().map(Expression::type).toList().equals(function.parameterTypes())
        && arguments.stream()
            .allMatch(
                argument ->
                    argument instanceof Symbol
                        || argument instanceof Literal
                        || runsInJava(argument));
  }
}
