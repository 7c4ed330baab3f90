package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a FROM clause reads. */
public sealed interface Relation extends Node {
  /**
   * A table, view or CTE.
   *
   * @param properties table properties that hold for this read alone
   */
  record Named(
      QualifiedName name,
      @Nullable Identifier alias,
      @Nullable Sample sample,
      Map<String, String> properties)
      implements Relation {
    @Override
    public SourcePosition position() {
      return name.position();
    }
  }

  /** A subquery, or {@code TABLE(VALUES …)}. */
  record Derived(
      SourcePosition position, Query query, @Nullable Identifier alias, List<Identifier> columns)
      implements Relation {}

  /** A comma is a CROSS join. A join of any kind may lack a condition. */
  record Join(
      SourcePosition position,
      JoinKind kind,
      Relation left,
      Relation right,
      @Nullable Expr on,
      List<Identifier> using)
      implements Relation {}

  /** Which rows a join keeps. */
  enum JoinKind {
    INNER,
    CROSS,
    LEFT,
    RIGHT,
    FULL,
    LEFT_SEMI,
    LEFT_ANTI
  }

  record Lateral(Relation input, LateralView view) implements Relation {
    @Override
    public SourcePosition position() {
      return view.position();
    }
  }

  /** TABLESAMPLE. */
  sealed interface Sample {}

  /** {@code BUCKET bucket OUT OF count [ON on]}; buckets count from 1. */
  record BucketSample(SourcePosition position, int bucket, int count, List<Expr> on)
      implements Sample {}

  record PercentSample(double percent) implements Sample {}

  record RowsSample(long rows) implements Sample {}

  record BytesSample(long bytes) implements Sample {}
}
