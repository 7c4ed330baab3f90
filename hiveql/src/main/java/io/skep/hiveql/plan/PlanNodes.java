package io.skep.hiveql.plan;

import io.skep.hiveql.plan.PlanNode.Aggregate;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNode.Filter;
import io.skep.hiveql.plan.PlanNode.Join;
import io.skep.hiveql.plan.PlanNode.Limit;
import io.skep.hiveql.plan.PlanNode.Project;
import io.skep.hiveql.plan.PlanNode.SetOperation;
import io.skep.hiveql.plan.PlanNode.SharedScan;
import io.skep.hiveql.plan.PlanNode.SpoolScan;
import io.skep.hiveql.plan.PlanNode.Unnest;
import io.skep.hiveql.plan.PlanNode.Values;
import io.skep.hiveql.plan.PlanNode.Window;
import io.skep.hiveql.plan.PlanNode.WindowCall;
import io.skep.hiveql.plan.PlanNode.With;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Looks into plan nodes and rebuilds them. */
public final class PlanNodes {
  /** What a query with no FROM reads. */
  public static final PlanNode ONE_ROW = new Values(List.of(), List.of(List.of()));

  private PlanNodes() {}

  /** A node that gives exactly these of the input's symbols, in this order. */
  public static PlanNode select(PlanNode input, List<Symbol> symbols) {
    return input.outputs().equals(symbols)
        ? input
        : new Project(
            input,
            symbols.stream().map(symbol -> new Assignment<Expression>(symbol, symbol)).toList());
  }

  /** The nodes that this one reads; not the subqueries in its expressions. */
  public static List<PlanNode> inputs(PlanNode node) {
    return switch (node) {
      case Scan _, SpoolScan _, SharedScan _, Values _ -> List.of();
      case Filter filter -> List.of(filter.input());
      case Project project -> List.of(project.input());
      case Join join -> List.of(join.left(), join.right());
      case Aggregate aggregate -> List.of(aggregate.input());
      case Window window -> List.of(window.input());
      case Unnest unnest -> List.of(unnest.input());
      case SetOperation operation -> operation.inputs();
      case Limit limit -> List.of(limit.input());
      case With with -> List.of(with.shared(), with.body());
    };
  }

  /** The node with each of its inputs replaced. */
  public static PlanNode mapInputs(PlanNode node, UnaryOperator<PlanNode> change) {
    return switch (node) {
      case Scan _, SpoolScan _, SharedScan _, Values _ -> node;
      case Filter filter -> new Filter(change.apply(filter.input()), filter.condition());
      case Project project -> new Project(change.apply(project.input()), project.assignments());
      case Join join -> join.withInputs(change.apply(join.left()), change.apply(join.right()));
      case Aggregate aggregate ->
          new Aggregate(
              change.apply(aggregate.input()),
              aggregate.keys(),
              aggregate.groupingSets(),
              aggregate.calls());
      case Window window -> new Window(change.apply(window.input()), window.calls());
      case Unnest unnest ->
          new Unnest(
              change.apply(unnest.input()),
              unnest.array(),
              unnest.element(),
              unnest.position(),
              unnest.outer());
      case SetOperation operation ->
          new SetOperation(
              operation.kind(),
              operation.all(),
              operation.inputs().stream().map(change).toList(),
              operation.outputs());
      case Limit limit ->
          new Limit(change.apply(limit.input()), limit.ordering(), limit.offset(), limit.count());
      case With with -> new With(with.id(), change.apply(with.shared()), change.apply(with.body()));
    };
  }

  /** The expressions that this very node holds. */
  public static List<Expression> expressions(PlanNode node) {
    List<Expression> found = new ArrayList<>();
    mapExpressions(
        node,
        expression -> {
          found.add(expression);
          return expression;
        });
    return found;
  }

  /** The node with each of its own expressions replaced. */
  public static PlanNode mapExpressions(PlanNode node, UnaryOperator<Expression> change) {
    return switch (node) {
      case SpoolScan _, SharedScan _, SetOperation _, With _ -> node;
      case Scan scan -> new Scan(scan.table(), scan.columns(), change.apply(scan.condition()));
      case Values values ->
          new Values(
              values.outputs(),
              values.rows().stream().map(row -> Expressions.map(row, change)).toList());
      case Filter filter -> new Filter(filter.input(), change.apply(filter.condition()));
      case Project project ->
          new Project(project.input(), mapValues(project.assignments(), change));
      case Join join -> join.withCondition(change.apply(join.condition()));
      case Aggregate aggregate ->
          new Aggregate(
              aggregate.input(),
              mapValues(aggregate.keys(), change),
              aggregate.groupingSets(),
              mapValues(aggregate.calls(), call -> mapCall(call, change)));
      case Window window ->
          new Window(window.input(), mapValues(window.calls(), call -> mapCall(call, change)));
      case Unnest unnest ->
          new Unnest(
              unnest.input(),
              change.apply(unnest.array()),
              unnest.element(),
              unnest.position(),
              unnest.outer());
      case Limit limit ->
          new Limit(
              limit.input(),
              Expressions.mapKeys(limit.ordering(), change),
              limit.offset(),
              limit.count());
    };
  }

  /** The node with the subqueries in its own expressions replaced. */
  public static PlanNode mapSubqueries(PlanNode node, UnaryOperator<PlanNode> change) {
    return mapExpressions(
        node,
        expression ->
            Expressions.hasSubquery(expression)
                ? Expressions.mapSubqueries(expression, change)
                : expression);
  }

  /** Rebuilds a whole plan, subqueries included, from the leaves up. */
  public static PlanNode rewrite(PlanNode root, UnaryOperator<PlanNode> change) {
    UnaryOperator<PlanNode> below = node -> rewrite(node, change);
    return change.apply(mapSubqueries(mapInputs(root, below), below));
  }

  /** Visits every node of a plan, subqueries included, from the root down. */
  public static void forEach(PlanNode root, Consumer<PlanNode> visitor) {
    visitor.accept(root);
    for (PlanNode input : inputs(root)) {
      forEach(input, visitor);
    }
    for (PlanNode subquery : subqueries(root)) {
      forEach(subquery, visitor);
    }
  }

  /** The queries in this very node's expressions. */
  public static List<PlanNode> subqueries(PlanNode node) {
    List<PlanNode> found = new ArrayList<>();
    for (Expression expression : expressions(node)) {
      Expressions.forEach(expression, part -> Expressions.subquery(part).ifPresent(found::add));
    }
    return found;
  }

  /** Every node of one kind in a plan, subqueries included. */
  public static <T extends PlanNode> List<T> find(PlanNode root, Class<T> kind) {
    List<T> found = new ArrayList<>();
    forEach(
        root,
        node -> {
          if (kind.isInstance(node)) {
            found.add(kind.cast(node));
          }
        });
    return found;
  }

  /** The symbols that a query takes from the queries around it. */
  public static Set<Symbol> outerSymbols(PlanNode query) {
    Set<Symbol> used = new LinkedHashSet<>();
    Set<Symbol> defined = new HashSet<>();
    collectSymbols(query, used, defined);
    used.removeAll(defined);
    return used;
  }

  public static AggregateCall mapCall(AggregateCall call, UnaryOperator<Expression> change) {
    return new AggregateCall(
        call.function(),
        Expressions.map(call.arguments(), change),
        call.distinct(),
        change.apply(call.filter()),
        Expressions.mapKeys(call.ordering(), change));
  }

  public static WindowCall mapCall(WindowCall call, UnaryOperator<Expression> change) {
    WindowSpec window = call.window();
    return new WindowCall(
        mapCall(call.call(), change),
        call.ignoreNulls(),
        new WindowSpec(
            Expressions.map(window.partitionBy(), change),
            Expressions.mapKeys(window.orderBy(), change),
            window.frame()));
  }

  private static void collectSymbols(PlanNode node, Set<Symbol> used, Set<Symbol> defined) {
    for (PlanNode input : inputs(node)) {
      collectSymbols(input, used, defined);
    }
    if (node instanceof Project project) {
      project.assignments().stream()
          .filter(assignment -> !assignment.symbol().equals(assignment.value()))
          .forEach(assignment -> defined.add(assignment.symbol()));
    } else if (!(node instanceof Join || node instanceof Filter)) {
      defined.addAll(node.outputs());
    }
    for (Expression expression : expressions(node)) {
      used.addAll(Expressions.symbols(expression));
    }
  }

  private static <T extends Serializable> List<Assignment<T>> mapValues(
      List<Assignment<T>> assignments, UnaryOperator<T> change) {
    return assignments.stream()
        .map(assignment -> new Assignment<>(assignment.symbol(), change.apply(assignment.value())))
        .toList();
  }
}
