package io.skep.hiveql.function.aggregate;

import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A family of functions over groups or windows. */
abstract class AggregateFamily extends Family {
  /** What the examples aggregate. */
  static final String NUMBERS = " FROM (SELECT explode(array(1, 2, 2, 7)) AS x) t";

  AggregateFamily(String title) {
    super(title);
  }

  static BiFunction<Invocation, FunctionDefinition.Aggregator, Expression> by(
      Function<Aggregation, Expression> rule) {
    return (call, aggregator) -> rule.apply(new Aggregation(call, aggregator));
  }
}
