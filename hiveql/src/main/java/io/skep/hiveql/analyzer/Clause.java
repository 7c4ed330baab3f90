package io.skep.hiveql.analyzer;

import org.jspecify.annotations.Nullable;

/**
 * What the expressions of one clause may use.
 *
 * @param name how errors refer to the clause
 * @param aggregation takes the clause's aggregates, if it may have any
 * @param windows takes its window functions, if it may have any
 */
record Clause(
    String name,
    Namespace columns,
    Aliases aliases,
    @Nullable Aggregation aggregation,
    @Nullable Windows windows) {
  Clause as(String newName, Aliases newAliases) {
    return new Clause(newName, columns, newAliases, aggregation, windows);
  }

  Clause withoutWindows() {
    return new Clause(name, columns, aliases, aggregation, null);
  }

  /** The arguments of an aggregate, which are about single rows. */
  Clause inAggregate() {
    return new Clause("another aggregate", columns, aliases.behindColumns(), null, null);
  }
}
