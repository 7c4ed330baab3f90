package io.skep.hiveql.optimizer;

import io.skep.core.error.SkepException;
import io.skep.hiveql.plan.ConstantFolder;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import java.util.HashMap;
import java.util.Map;

/** Turns the constant parts of a condition into literals, which pruning can compare with. */
final class ConstantFolding {
  private final ConstantFolder folder;
  private final Map<Expression, Expression> folded = new HashMap<>();

  ConstantFolding(ConstantFolder folder) {
    this.folder = folder;
  }

  Expression fold(Expression expression) {
    if (expression instanceof Literal) {
      return expression;
    }
    if (Expressions.isConstant(expression)) {
      return folded.computeIfAbsent(expression, this::evaluate);
    }
    return switch (Expressions.mapOperands(expression, this::fold)) {
      case Expression.And and -> Expressions.and(and.terms());
      case Expression.Or or -> Expressions.or(or.terms());
      case Expression other -> other;
    };
  }

  private Expression evaluate(Expression constant) {
    try {
      return folder.fold(constant);
    } catch (SkepException _) {
      // It may stand in a branch that no row takes. If one does, the query reports the error.
      return constant;
    }
  }
}
