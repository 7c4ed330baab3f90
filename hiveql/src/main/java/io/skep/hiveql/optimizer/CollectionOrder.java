package io.skep.hiveql.optimizer;

import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.Plan;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.Symbol;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collecting values in order takes a sort, which is left out where nothing can tell the order. */
final class CollectionOrder {
  private static final Set<String> COLLECTORS = Set.of("collect_set", "list");

  /** Functions that cannot tell the order of their first argument's elements. */
  private static final Set<String> ORDER_BLIND =
      Set.of("size", "sort_array", "array_contains", "array_min", "array_max");

  /** The step that drops the NULLs of a list, and keeps its order. */
  private static final String LIST_RESULT = "collect_list_result";

  /** The symbols whose elements' order may show. */
  private final Set<Symbol> shown = new HashSet<>();

  private CollectionOrder() {}

  static Plan dropUnseen(Plan plan) {
    return new Plan(plan.fragments().stream().map(CollectionOrder::dropUnseen).toList());
  }

  private static Fragment dropUnseen(Fragment fragment) {
    if (PlanNodes.find(fragment.root(), PlanNode.Aggregate.class).stream()
        .flatMap(node -> node.calls().stream())
        .noneMatch(call -> COLLECTORS.contains(call.value().function().name()))) {
      return fragment;
    }
    CollectionOrder order = new CollectionOrder();
    order.shown.addAll(fragment.root().outputs());
    // A subquery's use of a symbol is met after the node that gives the symbol.
    int known;
    do {
      known = order.shown.size();
      PlanNodes.forEach(fragment.root(), order::visit);
    } while (order.shown.size() > known);
    return fragment.withRoot(PlanNodes.rewrite(fragment.root(), order::unsorted));
  }

  private void visit(PlanNode node) {
    PlanNodes.subqueries(node).forEach(query -> shown.addAll(query.outputs()));
    if (node instanceof PlanNode.Project project) {
      for (Assignment<Expression> assignment : project.assignments()) {
        if (shown.contains(assignment.symbol()) || !passesOn(assignment.value())) {
          see(assignment.value());
        }
      }
      return;
    }
    PlanNodes.expressions(node).forEach(this::see);
    // These take their inputs' columns by position.
    switch (node) {
      case PlanNode.SetOperation set ->
          set.inputs().forEach(input -> shown.addAll(input.outputs()));
      case PlanNode.With with -> shown.addAll(with.shared().outputs());
      default -> {}
    }
  }

  private void see(Expression expression) {
    if (expression instanceof Symbol symbol) {
      shown.add(symbol);
    }
    List<Expression> operands = Expressions.operands(expression);
    boolean blind =
        expression instanceof Expression.Call call
            && ORDER_BLIND.contains(call.function().name())
            && passesOn(operands.getFirst());
    operands.stream().skip(blind ? 1 : 0).forEach(this::see);
  }

  private static boolean passesOn(Expression value) {
    return value instanceof Symbol
        || (value instanceof Expression.Call call && call.function().name().equals(LIST_RESULT));
  }

  private PlanNode unsorted(PlanNode node) {
    return node instanceof PlanNode.Aggregate aggregate
        ? new PlanNode.Aggregate(
            aggregate.input(),
            aggregate.keys(),
            aggregate.groupingSets(),
            aggregate.calls().stream().map(this::unsorted).toList())
        : node;
  }

  private Assignment<AggregateCall> unsorted(Assignment<AggregateCall> assignment) {
    AggregateCall call = assignment.value();
    return shown.contains(assignment.symbol()) || !COLLECTORS.contains(call.function().name())
        ? assignment
        : new Assignment<>(
            assignment.symbol(),
            new AggregateCall(
                call.function(), call.arguments(), call.distinct(), call.filter(), List.of()));
  }
}
