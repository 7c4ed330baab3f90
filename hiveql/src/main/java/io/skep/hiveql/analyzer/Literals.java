package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.syntax.Expr;
import java.util.List;

/** Values that are known before a statement runs. */
final class Literals {
  private Literals() {}

  static Literal typed(Expr.TypedLiteral literal, Environment env) {
    Literal value = fold(env.coercions().cast(Literal.of(literal.text()), literal.type()), env);
    if (value.value() == null) {
      throw Errors.invalid(literal, "'" + literal.text() + "' is not a valid " + literal.type());
    }
    return value;
  }

  static Literal constant(Expr expression, Environment env) {
    Expression value = ExpressionAnalyzer.of("a constant", List.of(), env).analyze(expression);
    if (!Expressions.isConstant(value)) {
      throw Errors.invalid(expression, "A constant is needed here");
    }
    return Errors.at(expression, () -> fold(value, env));
  }

  static Literal fold(Expression constant, Environment env) {
    return constant instanceof Literal literal ? literal : env.bind().folder().fold(constant);
  }
}
