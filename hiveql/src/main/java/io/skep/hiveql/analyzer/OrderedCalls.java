package io.skep.hiveql.analyzer;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.FunctionNames;
import io.skep.hiveql.plan.RowGenerator;
import io.skep.hiveql.plan.ScalarFunction;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs users' functions that remember earlier rows between two fragments, where one instance sees
 * every row in order. That is one that says it is stateful, and any that is given sorted rows: a
 * counter over DISTRIBUTE BY and SORT BY is how people ranked rows before Hive had windows.
 */
final class OrderedCalls {
  private final Environment env;
  private final boolean sorted;
  private Rows rows;

  OrderedCalls(Rows input, Environment env) {
    this.env = env;
    this.sorted = !input.order().stated().isEmpty();
    this.rows = input;
  }

  /** Filters rows. Each term sees only those that the terms before it have kept. */
  static Rows filter(Rows input, Expression condition, Environment env) {
    OrderedCalls calls = new OrderedCalls(input, env);
    if (!Expressions.anyMatch(
        condition, part -> part instanceof Expression.Call call && isOrdered(call, calls.sorted))) {
      return input.filter(condition);
    }
    for (Expression term : Expressions.conjuncts(condition)) {
      Expression rest = calls.extract(term);
      calls.rows = calls.rows.filter(rest);
    }
    return calls.rows;
  }

  /** The input, with a column for each call that has been extracted. */
  Rows rows() {
    return rows;
  }

  /** The expression, with such a column in the place of each such call. */
  Expression extract(Expression expression) {
    return extract(expression, sorted);
  }

  private Expression extract(Expression expression, boolean all) {
    // A branch that guards a function from some rows must go on doing so.
    boolean guards =
        expression instanceof Expression.Case
            || expression instanceof Expression.Coalesce
            || expression instanceof Expression.And
            || expression instanceof Expression.Or;
    Expression mapped =
        Expressions.mapOperands(expression, operand -> extract(operand, all && !guards));
    if (!(mapped instanceof Expression.Call call) || !isOrdered(call, all)) {
      return mapped;
    }
    Generator.Piping piping =
        Generator.Piping.of(
            new FunctionDefinition.TableCall(new OneValue(call.function()), call.arguments()), env);
    rows = piping.plan(rows, false, argument -> argument);
    return piping.generated().getFirst();
  }

  private static boolean isOrdered(Expression.Call call, boolean all) {
    return call.function().kernel() instanceof ScalarFunction.UserKernelFactory user
        && (user.stateful() || (all && !Expressions.isConstant(call)));
  }

  /** A scalar function as a generator of one row. */
  private record OneValue(ScalarFunction function) implements RowGenerator {
    @Override
    public String description() {
      return FunctionNames.withoutVariants(function.name());
    }

    @Override
    public List<Column> columns() {
      return List.of(new Column("value", function.returnType()));
    }

    @Override
    public boolean remembersRows() {
      return true;
    }

    @Override
    public RowGenerator.Run start(TaskContext task) {
      ScalarFunction.Kernel kernel = requireNonNull(function.kernel()).create();
      Batch input = Batch.create(function.parameterTypes());
      Vector result = Vector.create(function.returnType(), 1);
      return new RowGenerator.Run() {
        @Override
        public void generate(
            List<@Nullable Object> arguments, Consumer<List<@Nullable Object>> rows) {
          input.setOnlyRow(arguments);
          result.reset();
          kernel.evaluate(input, result);
          rows.accept(Collections.singletonList(result.get(0)));
        }

        @Override
        public void finish(Consumer<List<@Nullable Object>> rows) {}

        @Override
        public void close() {}
      };
    }
  }
}
