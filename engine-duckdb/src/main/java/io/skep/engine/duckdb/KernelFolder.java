package io.skep.engine.duckdb;

import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Folds a call on constants by running its kernel, which is far quicker than a query. */
final class KernelFolder {
  private KernelFolder() {}

  /** Nothing, if the expression is of another form. */
  static Optional<Literal> fold(Expression constant) {
    if (constant instanceof Literal literal) {
      return Optional.of(literal);
    }
    if (!(constant instanceof Expression.Call call) || call.function().kernel() == null) {
      return Optional.empty();
    }
    List<Vector> arguments = new ArrayList<>();
    for (Expression argument : call.arguments()) {
      if (!(argument instanceof Literal literal)) {
        return Optional.empty();
      }
      Vector column = Vector.create(literal.type(), 1);
      column.set(0, literal.value());
      arguments.add(column);
    }
    Vector result = Vector.create(call.type(), 1);
    call.function().kernel().create().evaluate(new Batch(arguments, 1), result);
    return Optional.of(new Literal(call.type(), result.get(0)));
  }
}
