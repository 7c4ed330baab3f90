package io.skep.engine.scan;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.Comparator;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A comparison of a column with constants, with the column on the left.
 *
 * @param values never null; several only for EQUAL, where any of them may match
 */
record ColumnTest(Symbol column, Comparator comparator, List<Object> values) {

  static Optional<ColumnTest> of(Expression condition) {
    return switch (condition) {
      case Expression.Comparison(Comparator comparator, Symbol column, Literal value) ->
          of(column, comparator, List.of(value));
      case Expression.Comparison(Comparator comparator, Literal value, Symbol column) ->
          of(column, mirror(comparator), List.of(value));
      case Expression.In(Symbol column, List<Expression> candidates) ->
          of(column, Comparator.EQUAL, candidates);
      default -> Optional.empty();
    };
  }

  private static Optional<ColumnTest> of(
      Symbol column, Comparator comparator, List<Expression> operands) {
    List<Object> values = new ArrayList<>();
    for (Expression operand : operands) {
      if (!(operand instanceof Literal literal) || literal.value() == null) {
        return Optional.empty();
      }
      values.add(literal.value());
    }
    return Optional.of(new ColumnTest(column, comparator, values));
  }

  private static Comparator mirror(Comparator comparator) {
    return switch (comparator) {
      case LESS -> Comparator.GREATER;
      case LESS_OR_EQUAL -> Comparator.GREATER_OR_EQUAL;
      case GREATER -> Comparator.LESS;
      case GREATER_OR_EQUAL -> Comparator.LESS_OR_EQUAL;
      case EQUAL, NOT_EQUAL, NULL_SAFE_EQUAL -> comparator;
    };
  }
}
