package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds a projection that computes each value once. */
final class Projection {
  private final Planning planning;
  private final List<Assignment<Expression>> assignments = new ArrayList<>();
  private final Map<Expression, Symbol> known = new HashMap<>();

  Projection(Planning planning) {
    this.planning = planning;
  }

  /** A node whose outputs are exactly these values, each under a symbol of its own. */
  static PlanNode exactly(PlanNode input, List<? extends Expression> values, Planning planning) {
    if (input.outputs().equals(values)) {
      return input;
    }
    Projection projection = new Projection(planning);
    values.forEach(value -> projection.addAnew(nameOf(value), value));
    return projection.over(input);
  }

  Symbol add(Expression value) {
    return add(nameOf(value), value);
  }

  Symbol add(String name, Expression value) {
    Symbol symbol = known.get(value);
    return symbol != null ? symbol : addAnew(name, value);
  }

  Symbol addAnew(String name, Expression value) {
    Symbol symbol = planning.symbol(name, value.type());
    assignments.add(new Assignment<>(symbol, value));
    if (Expressions.isPure(value)) {
      known.putIfAbsent(value, symbol);
    }
    return symbol;
  }

  /** Passes on the input's symbols as they are. */
  void keep(List<Symbol> symbols) {
    for (Symbol symbol : symbols) {
      if (known.putIfAbsent(symbol, symbol) == null) {
        assignments.add(new Assignment<>(symbol, symbol));
      }
    }
  }

  PlanNode over(PlanNode input) {
    return new PlanNode.Project(input, List.copyOf(assignments));
  }

  private static String nameOf(Expression value) {
    return value instanceof Symbol symbol ? symbol.name() : "expr";
  }
}
