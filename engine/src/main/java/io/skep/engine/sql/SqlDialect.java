package io.skep.engine.sql;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Scan;
import java.util.Optional;

/** What differs between engines' SQL. An instance serves one query. */
public interface SqlDialect {
  /** Which of a function's native forms to use. */
  Dialect templates();

  /** The value as the engine's type that holds this Hive type. */
  String cast(String value, Type type);

  /** The text that these UTF-8 bytes spell. */
  String text(String bytes);

  /** A constant timestamp or day-time interval, which need not have its exact type yet. */
  String time(long seconds, int nanos);

  String array(String elements);

  String map(String keyArray, String valueArray);

  String struct(String fields);

  /** A key that sorts as the value does, with a NULL inside a struct or an array the greatest. */
  default String sortable(String value, Type type) {
    return value;
  }

  /** Whether IN over a subquery gives NULL where it should, outside of a WHERE or an ON too. */
  boolean hasThreeValuedIn();

  /** The name under which the query can call the function's kernel. */
  String kernel(ScalarFunction function);

  String aggregate(AggregateCall call, ExpressionWriter expressions);

  /** Another plan for the same rows, if the engine would get this grouping wrong. */
  default Optional<PlanNode> substitute(PlanNode.Aggregate node) {
    return Optional.empty();
  }

  /** The join in a form that the engine takes. */
  default PlanNode.Join adapt(PlanNode.Join join) {
    return join;
  }

  /** The query, marked as one whose rows every task of a join should have. */
  default String broadcast(String query) {
    return query;
  }

  String window(PlanNode.WindowCall call, ExpressionWriter expressions);

  /** A query for the scan's outputs. */
  String scan(Scan scan);

  /** A query for the projection's outputs, if they are computed outside the engine. */
  default Optional<String> computed(PlanNode.Project project) {
    return Optional.empty();
  }

  /** A relation with the rows of an earlier fragment. */
  String spool(int fragmentId);

  /** A relation with these rows. */
  String constants(Batch rows);

  /**
   * A query for the node's outputs.
   *
   * @param array the name of the input's column that holds the array
   * @param from a FROM clause for the input, with a space before it
   */
  String unnest(PlanNode.Unnest node, String array, String from);

  /** What goes before a WITH clause's query so that it runs once. */
  String shareOnce();

  /** The greatest LIMIT or OFFSET that the engine takes. */
  long maxLimit();
}
