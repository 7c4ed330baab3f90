package io.skep.hiveql.optimizer;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.Comparator;
import io.skep.hiveql.plan.Expression.Comparison;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Aggregate;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNode.Filter;
import io.skep.hiveql.plan.PlanNode.Join;
import io.skep.hiveql.plan.PlanNode.Limit;
import io.skep.hiveql.plan.PlanNode.Project;
import io.skep.hiveql.plan.PlanNode.Unnest;
import io.skep.hiveql.plan.PlanNode.Window;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * What is true of every row of a node. A day chosen inside one side of a join thus also chooses the
 * partition of the other side.
 */
final class KnownConditions {
  private final IdentityHashMap<PlanNode, List<Expression>> known = new IdentityHashMap<>();

  List<Expression> of(PlanNode node) {
    List<Expression> conditions = known.get(node);
    if (conditions == null) {
      conditions = derive(node);
      known.put(node, conditions);
    }
    return conditions;
  }

  private List<Expression> derive(PlanNode node) {
    return switch (node) {
      case Filter filter ->
          Conditions.all(of(filter.input()), Expressions.conjuncts(filter.condition()));
      case Project project -> through(project.assignments(), project.input());
      case Aggregate aggregate
          when aggregate.groupingSets() == null && !aggregate.keys().isEmpty() ->
          through(aggregate.keys(), aggregate.input());
      case Window window -> of(window.input());
      case Unnest unnest -> of(unnest.input());
      case Limit limit -> of(limit.input());
      case Join join ->
          switch (join.kind()) {
            case INNER ->
                Conditions.all(
                    of(join.left()), of(join.right()), Expressions.conjuncts(join.condition()));
            case LEFT, SEMI, ANTI -> of(join.left());
            case RIGHT -> of(join.right());
            case FULL -> List.of();
          };
      default -> List.of();
    };
  }

  private List<Expression> through(List<Assignment<Expression>> assignments, PlanNode input) {
    Map<Symbol, Symbol> names = new HashMap<>();
    List<Expression> constants = new ArrayList<>();
    for (Assignment<Expression> assignment : assignments) {
      if (assignment.value() instanceof Symbol symbol) {
        names.put(symbol, assignment.symbol());
      } else if (assignment.value() instanceof Literal literal
          && literal.value() != null
          && !literal.type().isComplex()
          && !literal.type().isFloating()) {
        constants.add(new Comparison(Comparator.EQUAL, assignment.symbol(), literal));
      }
    }
    return Conditions.all(Conditions.restate(of(input), names), constants);
  }
}
