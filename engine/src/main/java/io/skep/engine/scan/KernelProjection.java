package io.skep.engine.scan;

import static java.util.Objects.requireNonNull;

import io.skep.core.task.Cancellation;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Computes a projection of nothing but symbols, literals and calls of kernels, batch by batch. It
 * belongs to one thread at a time.
 */
final class KernelProjection {
  /** Gives a column, from the batch's and those of the steps before it. */
  private interface Step {
    Vector column(List<Vector> earlier, int rows);
  }

  private final Cancellation cancellation;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Expression, Integer> positions = new HashMap<>();
  private final int inputs;
  private final List<Integer> outputs;

  KernelProjection(PlanNode.Project project, Cancellation cancellation) {
    this.cancellation = cancellation;
    List<Symbol> symbols = project.input().outputs();
    inputs = symbols.size();
    for (int i = 0; i < inputs; i++) {
      positions.put(symbols.get(i), i);
    }
    outputs = project.assignments().stream().map(each -> position(each.value())).toList();
  }

  /** The result is valid until the next call. */
  Batch apply(Batch input) {
    List<Vector> columns = new ArrayList<>(input.columns());
    for (Step step : steps) {
      columns.add(step.column(columns, input.size()));
    }
    return pick(columns, outputs, input.size());
  }

  /** Where an expression's column is. Equal expressions share one. */
  private int position(Expression expression) {
    Integer position = positions.get(expression);
    if (position == null) {
      Step step = step(expression);
      position = inputs + steps.size();
      steps.add(step);
      positions.put(expression, position);
    }
    return position;
  }

  private Step step(Expression expression) {
    if (expression instanceof Literal literal) {
      RepeatedValue value = new RepeatedValue(literal.type(), literal.value());
      return (_, rows) -> value.column(rows);
    }
    Expression.Call call = (Expression.Call) expression;
    List<Integer> arguments = call.arguments().stream().map(this::position).toList();
    ScalarFunction.Kernel kernel = requireNonNull(call.function().kernel()).create();
    kernel.watch(cancellation::check);
    Vector result = Vector.create(call.type(), 0);
    return (earlier, rows) -> {
      result.reset();
      result.ensureCapacity(rows);
      kernel.evaluate(pick(earlier, arguments, rows), result);
      return result;
    };
  }

  private static Batch pick(List<Vector> columns, List<Integer> positions, int rows) {
    return new Batch(positions.stream().map(columns::get).toList(), rows);
  }
}
