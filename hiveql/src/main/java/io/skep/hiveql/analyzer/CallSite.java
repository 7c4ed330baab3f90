package io.skep.hiveql.analyzer;

import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.SortKey;
import java.util.List;

/** The clauses around one call of an aggregate or window function, as its binder sees them. */
record CallSite(
    boolean distinct,
    boolean ignoreNulls,
    Expression filter,
    List<SortKey> withinGroup,
    Placement placement)
    implements FunctionDefinition.Aggregator {
  /** Adds a function to the plan, and gives what stands for its value. */
  @FunctionalInterface
  interface Placement {
    Expression place(AggregateCall call, boolean ignoreNulls);
  }

  @Override
  public Expression apply(AggregateFunction function, List<Expression> arguments) {
    return placement.place(call(function, arguments), ignoreNulls);
  }

  @Override
  public Expression applyIgnoringNulls(AggregateFunction function, List<Expression> arguments) {
    return placement.place(call(function, arguments), true);
  }

  private AggregateCall call(AggregateFunction function, List<Expression> arguments) {
    List<SortKey> ordering = function.orderSensitive() ? withinGroup : List.of();
    return new AggregateCall(function, List.copyOf(arguments), distinct, filter, ordering);
  }
}
