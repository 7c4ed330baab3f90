package io.skep.hiveql.analyzer;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.syntax.Expr;
import java.util.ArrayList;
import java.util.List;

/** The constraints that writes follow: DEFAULT, NOT NULL and CHECK. Keys are only declared. */
final class Constraints {
  private final List<Constraint> enabled;
  private final Environment env;

  private Constraints(List<Constraint> enabled, Environment env) {
    this.enabled = enabled;
    this.env = env;
  }

  static Constraints none(Environment env) {
    return new Constraints(List.of(), env);
  }

  static Constraints of(Table table, Environment env) {
    List<Constraint> all = env.planning().context().catalog().constraints(table.name());
    return new Constraints(all.stream().filter(Constraint::enabled).toList(), env);
  }

  Expression defaultOf(Column column) {
    for (Constraint constraint : enabled) {
      if (constraint.kind() == Constraint.Kind.DEFAULT
          && constraint.columns().contains(column.name())) {
        return ExpressionAnalyzer.of("DEFAULT", List.of(), env).analyze(expressionOf(constraint));
      }
    }
    return Literal.NULL;
  }

  /**
   * The value, computed so that a row that breaks a constraint fails the statement. A filter would
   * not do, because an engine may move one below the query's own.
   */
  Expression enforce(Expression value, List<Field> row) {
    List<Expression.When> violations = new ArrayList<>();
    for (Constraint constraint : enabled) {
      if (constraint.kind() == Constraint.Kind.NOT_NULL) {
        for (Field field : row) {
          if (constraint.columns().contains(field.name())) {
            Expression failure = failure("NOT NULL constraint on '" + field.name() + "'", value);
            violations.add(new Expression.When(new Expression.IsNull(field.symbol()), failure));
          }
        }
      } else if (constraint.kind() == Constraint.Kind.CHECK) {
        Expression holds =
            ExpressionAnalyzer.of("CHECK", row, env).condition(expressionOf(constraint));
        Expression failure = failure("constraint CHECK (" + constraint.expression() + ")", value);
        violations.add(new Expression.When(Expressions.not(holds), failure));
      }
    }
    return violations.isEmpty() ? value : new Expression.Case(violations, value);
  }

  private Expression failure(String constraint, Expression value) {
    return Invocation.of("enforce_constraint", env.bind(), value)
        .variant(constraint)
        .returning(value.type())
        .seeingNulls()
        .nondeterministic()
        .value(
            _ -> {
              throw new SkepException(ErrorCode.INVALID_VALUE, "A row violates the " + constraint);
            });
  }

  private Expr expressionOf(Constraint constraint) {
    return env.parseExpression(requireNonNull(constraint.expression()));
  }
}
