package io.skep.hiveql.plan;

import io.skep.core.type.Type;
import java.io.Serializable;
import java.util.List;

/**
 * The part of a plan that an engine runs in one go.
 *
 * @param columns what the sink receives, from the root's outputs
 * @param distribution rows with equal values of these must reach the sink in one stream
 * @param ordering the order in which each stream must reach the sink; empty for any
 */
public record Fragment(
    int id,
    PlanNode root,
    List<Symbol> columns,
    List<Expression> distribution,
    List<SortKey> ordering,
    Sink sink)
    implements Serializable {
  public List<Type> types() {
    return columns.stream().map(Symbol::type).toList();
  }

  public Fragment withRoot(PlanNode newRoot) {
    return new Fragment(id, newRoot, columns, distribution, ordering, sink);
  }
}
