package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.QueryBody;
import io.skep.hiveql.syntax.Select;
import org.jspecify.annotations.Nullable;

/** Plans a query: its CTEs, its body and the clauses that follow. */
final class QueryPlanner {
  private QueryPlanner() {}

  static Rows plan(QueryBody body, Environment env) {
    return switch (body) {
      case Query query -> env.planning().nested(query, () -> plan(query, null, env));
      case Select select -> new SelectPlanner(select, Query.Ordering.NONE, env).plan(null);
      case QueryBody.SetOperation operation -> SetOperationPlanner.plan(operation, env);
      case QueryBody.Values values -> ValuesPlanner.plan(values, env);
    };
  }

  /**
   * Plans a whole query.
   *
   * @param source what a branch of a multi-insert reads in place of a FROM clause
   */
  static Rows plan(Query query, @Nullable Rows source, Environment around) {
    Environment env = around.with(query.with());
    Query.Ordering ordering = query.ordering();
    StrictChecks.checkLimit(query, env);
    Rows rows;
    if (query.body() instanceof Select select) {
      rows = new SelectPlanner(select, ordering, env).plan(source);
    } else {
      rows = OrderClauses.apply(plan(query.body(), env), ordering, env);
    }
    Query.Limit limit = ordering.limit();
    return limit == null
        ? rows
        : rows.with(
            new PlanNode.Limit(
                rows.node(), rows.order().forLimit(), limit.offset(), limit.count()));
  }
}
