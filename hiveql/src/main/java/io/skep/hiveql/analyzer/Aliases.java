package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.Expression;
import java.util.Map;

/**
 * The names of select items, as later clauses see them.
 *
 * @param hideColumns whether a name means the item even if a column has it too
 */
record Aliases(Map<String, Expression> values, boolean hideColumns) {
  static final Aliases NONE = new Aliases(Map.of(), false);

  Aliases behindColumns() {
    return new Aliases(values, false);
  }
}
