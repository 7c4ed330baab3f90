package io.skep.hiveql.plan;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import java.io.Serializable;
import java.util.List;

/**
 * A typed expression. Every conversion is explicit: the operands of a comparison, and the branches
 * of a CASE or COALESCE, have one type. Equal expressions give equal values, unless they call a
 * function that is not deterministic.
 */
public sealed interface Expression extends Serializable
    permits Symbol,
        Literal,
        Expression.Call,
        Expression.Case,
        Expression.Coalesce,
        Expression.ScalarSubquery,
        Expression.Condition {
  Type type();

  /** A function, operator or cast. */
  record Call(ScalarFunction function, List<Expression> arguments) implements Expression {
    public Call {
      arguments = List.copyOf(arguments);
    }

    @Override
    public Type type() {
      return function.returnType();
    }
  }

  /** One branch of a CASE. */
  record When(Expression condition, Expression result) implements Serializable {}

  /** The result of the first true condition. Other results are not evaluated. */
  record Case(List<When> branches, Expression otherwise) implements Expression {
    @Override
    public Type type() {
      return otherwise.type();
    }
  }

  /** The first operand that is not NULL. */
  record Coalesce(List<Expression> operands) implements Expression {
    @Override
    public Type type() {
      return operands.getFirst().type();
    }
  }

  /** The one value of a one-column query: NULL for no row, and an error for several. */
  record ScalarSubquery(PlanNode query) implements Expression {
    @Override
    public Type type() {
      return query.outputs().getFirst().type();
    }
  }

  /** The boolean forms that pruning and pushdown look into. All use three-valued logic. */
  sealed interface Condition extends Expression {
    @Override
    default Type type() {
      return Primitive.BOOLEAN;
    }
  }

  /** The ways to compare two values. */
  enum Comparator {
    EQUAL,
    NOT_EQUAL,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    NULL_SAFE_EQUAL
  }

  record Comparison(Comparator comparator, Expression left, Expression right)
      implements Condition {}

  record In(Expression value, List<Expression> candidates) implements Condition {}

  record IsNull(Expression value) implements Condition {}

  record Not(Expression operand) implements Condition {}

  record And(List<Expression> terms) implements Condition {}

  record Or(List<Expression> terms) implements Condition {}

  /**
   * Whether the value is the key of a row that passes the source's condition. It stands only in
   * another scan's condition, which may always take it for true.
   *
   * @param key over the source's symbols
   */
  record Among(Expression value, Scan source, Expression key) implements Condition {}

  record Exists(PlanNode query) implements Condition {}

  /** Whether the values are among the query's rows, which have one column for each. */
  record InSubquery(List<Expression> values, PlanNode query) implements Condition {}
}
