package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements that change the rows of a transactional table. */
public sealed interface RowChange extends Statement {
  QualifiedName table();

  @Nullable Identifier alias();

  /** {@code column = value}. The value may be the unquoted name {@code default}. */
  record Assignment(Identifier column, Expr value) {}

  record Update(
      SourcePosition position,
      QualifiedName table,
      @Nullable Identifier alias,
      List<Assignment> assignments,
      @Nullable Expr where)
      implements RowChange {}

  record Delete(
      SourcePosition position,
      QualifiedName table,
      @Nullable Identifier alias,
      @Nullable Expr where)
      implements RowChange {}

  record Merge(
      SourcePosition position,
      List<Query.Cte> with,
      QualifiedName table,
      @Nullable Identifier alias,
      Relation source,
      Expr on,
      List<MergeClause> clauses)
      implements RowChange {}

  /** One WHEN of a MERGE. */
  sealed interface MergeClause extends Node {
    @Nullable Expr condition();
  }

  record MatchedUpdate(
      SourcePosition position, @Nullable Expr condition, List<Assignment> assignments)
      implements MergeClause {}

  record MatchedDelete(SourcePosition position, @Nullable Expr condition) implements MergeClause {}

  record UnmatchedInsert(
      SourcePosition position,
      @Nullable Expr condition,
      List<Identifier> columns,
      List<Expr> values)
      implements MergeClause {}
}
