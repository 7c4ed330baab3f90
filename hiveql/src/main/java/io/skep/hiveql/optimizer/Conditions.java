package io.skep.hiveql.optimizer;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.And;
import io.skep.hiveql.plan.Expression.Comparator;
import io.skep.hiveql.plan.Expression.Comparison;
import io.skep.hiveql.plan.Expression.In;
import io.skep.hiveql.plan.Expression.IsNull;
import io.skep.hiveql.plan.Expression.Not;
import io.skep.hiveql.plan.Expression.Or;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reasons about conditions. A list of them stands for their conjunction. */
final class Conditions {
  private Conditions() {}

  /** What the conditions imply about these symbols alone, in terms that may be recomputed. */
  static List<Expression> about(List<Expression> conditions, Collection<Symbol> symbols) {
    if (conditions.isEmpty()) {
      return conditions;
    }
    Set<Symbol> allowed = new HashSet<>(symbols);
    return conditions.stream()
        .flatMap(condition -> Expressions.conjuncts(weaken(condition, allowed)).stream())
        .distinct()
        .toList();
  }

  /** The conditions, and what follows from them where the equalities among them hold. */
  static List<Expression> closure(List<Expression> conditions) {
    Map<Symbol, Set<Symbol>> equal = equalSymbols(conditions);
    if (equal.isEmpty()) {
      return conditions;
    }
    Set<Expression> all = new LinkedHashSet<>(conditions);
    for (Expression condition : conditions) {
      Set<Symbol> symbols =
          Expressions.isPure(condition) ? Expressions.symbols(condition) : Set.of();
      if (symbols.size() == 1) {
        Symbol symbol = symbols.iterator().next();
        for (Symbol other : equal.getOrDefault(symbol, Set.of())) {
          all.add(substitute(condition, Map.of(symbol, other)));
        }
      }
    }
    return List.copyOf(all);
  }

  /** Whether the condition is surely not true when every symbol in it is NULL. */
  static boolean rejectsNulls(Expression condition) {
    return switch (condition) {
      case Comparison(Comparator comparator, Expression left, Expression right) ->
          comparator != Comparator.NULL_SAFE_EQUAL
              && (left instanceof Symbol || right instanceof Symbol);
      case In in -> in.value() instanceof Symbol;
      case Not(IsNull(Symbol _)) -> true;
      case And and -> and.terms().stream().anyMatch(Conditions::rejectsNulls);
      case Or or -> or.terms().stream().allMatch(Conditions::rejectsNulls);
      default -> false;
    };
  }

  static Expression substitute(Expression condition, Map<Symbol, ? extends Expression> values) {
    return condition instanceof Symbol symbol && values.containsKey(symbol)
        ? values.get(symbol)
        : Expressions.mapOperands(condition, operand -> substitute(operand, values));
  }

  /** Conditions on one list of symbols, restated for another that matches it by position. */
  static List<Expression> rename(List<Expression> conditions, List<Symbol> from, List<Symbol> to) {
    if (conditions.isEmpty()) {
      return conditions;
    }
    Map<Symbol, Symbol> names = new HashMap<>();
    for (int i = 0; i < Math.min(from.size(), to.size()); i++) {
      names.put(from.get(i), to.get(i));
    }
    return restate(conditions, names);
  }

  /** What the conditions imply about the map's keys, in terms of its values. */
  static List<Expression> restate(
      List<Expression> conditions, Map<Symbol, ? extends Expression> values) {
    return Expressions.map(
        about(conditions, values.keySet()), condition -> substitute(condition, values));
  }

  @SafeVarargs
  static List<Expression> all(List<Expression>... lists) {
    List<Expression> all = new ArrayList<>();
    for (List<Expression> list : lists) {
      all.addAll(list);
    }
    return all;
  }

  private static Expression weaken(Expression condition, Set<Symbol> allowed) {
    return switch (condition) {
      case And and -> Expressions.and(Expressions.map(and.terms(), term -> weaken(term, allowed)));
      case Or or -> Expressions.or(Expressions.map(or.terms(), term -> weaken(term, allowed)));
      default ->
          Expressions.isPure(condition) && allowed.containsAll(Expressions.symbols(condition))
              ? condition
              : Literal.TRUE;
    };
  }

  private static Map<Symbol, Set<Symbol>> equalSymbols(List<Expression> conditions) {
    Map<Symbol, Set<Symbol>> classes = new HashMap<>();
    for (Expression condition : conditions) {
      // Equal floating-point numbers can still differ: 0.0 and -0.0.
      if (condition instanceof Comparison(Comparator comparator, Symbol left, Symbol right)
          && comparator == Comparator.EQUAL
          && !left.type().isFloating()) {
        Set<Symbol> merged = classes.computeIfAbsent(left, _ -> new LinkedHashSet<>(Set.of(left)));
        for (Symbol member : List.copyOf(classes.getOrDefault(right, Set.of(right)))) {
          merged.add(member);
          classes.put(member, merged);
        }
      }
    }
    return classes;
  }
}
