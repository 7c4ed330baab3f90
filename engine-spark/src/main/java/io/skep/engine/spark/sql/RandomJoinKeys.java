package io.skep.engine.spark.sql;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;

/**
 * Hive's users spread NULL keys with {@code rand()} in a join's condition, which Spark refuses. So
 * such a key is computed below the join, once for each row, as Hive computes it.
 */
final class RandomJoinKeys {
  private final IntSupplier freeIds;
  private final Side left;
  private final Side right;

  private record Side(PlanNode node, List<Assignment<Expression>> keys) {
    PlanNode withKeys() {
      List<Assignment<Expression>> columns = GrandTotals.passed(node.outputs());
      columns.addAll(keys);
      return keys.isEmpty() ? node : new PlanNode.Project(node, columns);
    }
  }

  private RandomJoinKeys(PlanNode.Join join, IntSupplier freeIds) {
    this.freeIds = freeIds;
    this.left = new Side(join.left(), new ArrayList<>());
    this.right = new Side(join.right(), new ArrayList<>());
  }

  /** The same join with no such key in its condition. It may have more outputs. */
  static PlanNode.Join hoist(PlanNode.Join join, IntSupplier freeIds) {
    RandomJoinKeys keys = new RandomJoinKeys(join, freeIds);
    Expression condition = keys.hoist(join.condition());
    return join.withInputs(keys.left.withKeys(), keys.right.withKeys()).withCondition(condition);
  }

  private Expression hoist(Expression value) {
    if (Expressions.isPure(value) || Expressions.hasSubquery(value)) {
      return value;
    }
    Set<Symbol> needed = Expressions.symbols(value);
    for (Side side : List.of(left, right)) {
      if (!needed.isEmpty() && side.node().outputs().containsAll(needed)) {
        Symbol key = new Symbol(freeIds.getAsInt(), "key", value.type());
        side.keys().add(new Assignment<>(key, value));
        return key;
      }
    }
    return Expressions.mapOperands(value, this::hoist);
  }
}
