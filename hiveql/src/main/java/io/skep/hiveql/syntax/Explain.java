package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;

/** EXPLAIN. */
public record Explain(SourcePosition position, List<Option> options, Statement statement)
    implements Statement {
  /** A word between EXPLAIN and its statement. */
  public enum Option {
    EXTENDED,
    FORMATTED,
    ANALYZE,
    DEPENDENCY,
    AUTHORIZATION,
    LOGICAL,
    CBO,
    AST,
    LOCKS,
    DDL,
    VECTORIZATION,
    REOPTIMIZATION,
    DEBUG
  }
}
