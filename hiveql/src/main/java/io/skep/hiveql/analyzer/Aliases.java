package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.Expression;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The names of select items, as later clauses see them.
 *
 * @param hidesColumn whether a name means the item even if a column has it too
 */
record Aliases(Map<String, Expression> values, Predicate<String> hidesColumn) {
  static final Aliases NONE = new Aliases(Map.of(), _ -> false);

  Aliases behindColumns() {
    return new Aliases(values, _ -> false);
  }
}
