package io.skep.hiveql.plan;

import io.skep.hiveql.plan.Expression.And;
import io.skep.hiveql.plan.Expression.Call;
import io.skep.hiveql.plan.Expression.Case;
import io.skep.hiveql.plan.Expression.Coalesce;
import io.skep.hiveql.plan.Expression.Comparison;
import io.skep.hiveql.plan.Expression.Exists;
import io.skep.hiveql.plan.Expression.In;
import io.skep.hiveql.plan.Expression.InSubquery;
import io.skep.hiveql.plan.Expression.IsNull;
import io.skep.hiveql.plan.Expression.Not;
import io.skep.hiveql.plan.Expression.Or;
import io.skep.hiveql.plan.Expression.ScalarSubquery;
import io.skep.hiveql.plan.Expression.When;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Looks into expressions and rebuilds them. A subquery's plan is not among the operands. */
public final class Expressions {
  private Expressions() {}

  public static List<Expression> operands(Expression expression) {
    return switch (expression) {
      case Symbol _, Literal _, ScalarSubquery _, Exists _ -> List.of();
      case Call call -> call.arguments();
      case Case choice -> operandsOf(choice);
      case Coalesce coalesce -> coalesce.operands();
      case Comparison comparison -> List.of(comparison.left(), comparison.right());
      case In in -> operandsOf(in);
      case IsNull test -> List.of(test.value());
      case Not not -> List.of(not.operand());
      case And and -> and.terms();
      case Or or -> or.terms();
      case InSubquery in -> in.values();
      case Expression.Among among -> List.of(among.value());
    };
  }

  /** The expression with each of its own operands replaced. */
  public static Expression mapOperands(Expression expression, UnaryOperator<Expression> change) {
    return switch (expression) {
      case Symbol _, Literal _, ScalarSubquery _, Exists _ -> expression;
      case Call call -> new Call(call.function(), map(call.arguments(), change));
      case Case choice -> mapOperandsOf(choice, change);
      case Coalesce coalesce -> new Coalesce(map(coalesce.operands(), change));
      case Comparison comparison ->
          new Comparison(
              comparison.comparator(),
              change.apply(comparison.left()),
              change.apply(comparison.right()));
      case In in -> new In(change.apply(in.value()), map(in.candidates(), change));
      case IsNull test -> new IsNull(change.apply(test.value()));
      case Not not -> new Not(change.apply(not.operand()));
      case And and -> new And(map(and.terms(), change));
      case Or or -> new Or(map(or.terms(), change));
      case InSubquery in -> new InSubquery(map(in.values(), change), in.query());
      case Expression.Among among ->
          new Expression.Among(change.apply(among.value()), among.source(), among.key());
    };
  }

  /** The query of this very expression, not of its operands. */
  public static Optional<PlanNode> subquery(Expression expression) {
    return switch (expression) {
      case ScalarSubquery scalar -> Optional.of(scalar.query());
      case Exists exists -> Optional.of(exists.query());
      case InSubquery in -> Optional.of(in.query());
      default -> Optional.empty();
    };
  }

  /** Replaces the query of every subquery in the expression, but not of those nested in them. */
  public static Expression mapSubqueries(Expression expression, UnaryOperator<PlanNode> change) {
    return mapOwnSubquery(
        mapOperands(expression, operand -> mapSubqueries(operand, change)), change);
  }

  /** Replaces the outermost parts that the map has, within subqueries too. */
  public static Expression replace(
      Expression expression, Map<? extends Expression, ? extends Expression> replacements) {
    Expression replacement = replacements.get(expression);
    if (replacement != null) {
      return replacement;
    }
    return mapOwnSubquery(
        mapOperands(expression, operand -> replace(operand, replacements)),
        query -> replace(query, replacements));
  }

  /** Visits the expression and all its parts, outermost first. */
  public static void forEach(Expression expression, Consumer<Expression> visitor) {
    visitor.accept(expression);
    for (Expression operand : operands(expression)) {
      forEach(operand, visitor);
    }
  }

  /** Whether the expression, or any part of it, passes the test. */
  public static boolean anyMatch(Expression expression, Predicate<Expression> test) {
    if (test.test(expression)) {
      return true;
    }
    for (Expression operand : operands(expression)) {
      if (anyMatch(operand, test)) {
        return true;
      }
    }
    return false;
  }

  /** The symbols that an expression needs, including those that its subqueries are tied to. */
  public static Set<Symbol> symbols(Expression expression) {
    Set<Symbol> symbols = new LinkedHashSet<>();
    forEach(
        expression,
        part -> {
          if (part instanceof Symbol symbol) {
            symbols.add(symbol);
          }
          subquery(part).ifPresent(query -> symbols.addAll(PlanNodes.outerSymbols(query)));
        });
    return symbols;
  }

  public static boolean hasSubquery(Expression expression) {
    return anyMatch(expression, part -> subquery(part).isPresent());
  }

  /** Whether the value depends on nothing but one row's symbols, so that it may be recomputed. */
  public static boolean isPure(Expression expression) {
    return !anyMatch(expression, Expressions::isImpureItself);
  }

  /** Whether a {@link ConstantFolder} can evaluate the expression. */
  public static boolean isConstant(Expression expression) {
    return !anyMatch(
        expression,
        part -> part instanceof Symbol || part instanceof Expression.Among || isImpureItself(part));
  }

  /** The terms that must all be true for the condition to be; none for TRUE. */
  public static List<Expression> conjuncts(Expression condition) {
    if (condition instanceof And and) {
      return and.terms().stream().flatMap(term -> conjuncts(term).stream()).toList();
    }
    return condition.equals(Literal.TRUE) ? List.of() : List.of(condition);
  }

  /** A flat conjunction; TRUE if there are no terms. */
  public static Expression and(List<Expression> terms) {
    List<Expression> flat = conjuncts(new And(terms));
    return switch (flat.size()) {
      case 0 -> Literal.TRUE;
      case 1 -> flat.getFirst();
      default -> new And(flat);
    };
  }

  public static Expression not(Expression condition) {
    return switch (condition) {
      case Not not -> not.operand();
      case Literal(_, Boolean value) -> value ? Literal.FALSE : Literal.TRUE;
      default -> new Not(condition);
    };
  }

  /** A flat disjunction; FALSE if there are no terms. */
  public static Expression or(List<Expression> terms) {
    List<Expression> flat = new ArrayList<>();
    for (Expression term : terms) {
      if (term.equals(Literal.TRUE)) {
        return term;
      } else if (term instanceof Or or) {
        flat.addAll(or.terms());
      } else if (!term.equals(Literal.FALSE)) {
        flat.add(term);
      }
    }
    return switch (flat.size()) {
      case 0 -> Literal.FALSE;
      case 1 -> flat.getFirst();
      default -> new Or(List.copyOf(flat));
    };
  }

  public static List<Expression> map(
      List<? extends Expression> expressions, UnaryOperator<Expression> change) {
    List<Expression> changed = new ArrayList<>(expressions.size());
    for (Expression expression : expressions) {
      changed.add(change.apply(expression));
    }
    return List.copyOf(changed);
  }

  public static List<SortKey> mapKeys(List<SortKey> keys, UnaryOperator<Expression> change) {
    return keys.stream()
        .map(key -> new SortKey(change.apply(key.key()), key.ascending(), key.nullsFirst()))
        .toList();
  }

  private static PlanNode replace(
      PlanNode query, Map<? extends Expression, ? extends Expression> replacements) {
    return PlanNodes.mapExpressions(
        PlanNodes.mapInputs(query, input -> replace(input, replacements)),
        expression -> replace(expression, replacements));
  }

  /** Replaces the query of this very expression, if it has one. */
  public static Expression mapOwnSubquery(Expression expression, UnaryOperator<PlanNode> change) {
    return switch (expression) {
      case ScalarSubquery scalar -> new ScalarSubquery(change.apply(scalar.query()));
      case Exists exists -> new Exists(change.apply(exists.query()));
      case InSubquery in -> new InSubquery(in.values(), change.apply(in.query()));
      default -> expression;
    };
  }

  private static boolean isImpureItself(Expression part) {
    return part instanceof Call call
        ? !call.function().deterministic()
        : subquery(part).isPresent();
  }

  private static List<Expression> operandsOf(Case choice) {
    List<Expression> operands = new ArrayList<>();
    for (When branch : choice.branches()) {
      operands.add(branch.condition());
      operands.add(branch.result());
    }
    operands.add(choice.otherwise());
    return operands;
  }

  private static List<Expression> operandsOf(In in) {
    List<Expression> operands = new ArrayList<>(List.of(in.value()));
    operands.addAll(in.candidates());
    return operands;
  }

  private static Case mapOperandsOf(Case choice, UnaryOperator<Expression> change) {
    List<When> branches = new ArrayList<>();
    for (When branch : choice.branches()) {
      branches.add(new When(change.apply(branch.condition()), change.apply(branch.result())));
    }
    return new Case(List.copyOf(branches), change.apply(choice.otherwise()));
  }
}
