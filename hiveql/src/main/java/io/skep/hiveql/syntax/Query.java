package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query. Its ordering belongs to the whole body; a parenthesized query is itself a body. */
public record Query(SourcePosition position, List<Cte> with, QueryBody body, Ordering ordering)
    implements QueryBody, Statement {
  /** One entry of a WITH clause. */
  public record Cte(Identifier name, List<Identifier> columns, Query query) {}

  /** The clauses that follow a body. CLUSTER BY arrives as DISTRIBUTE BY and SORT BY. */
  public record Ordering(
      List<SortItem> orderBy,
      List<Expr> distributeBy,
      List<SortItem> sortBy,
      @Nullable Limit limit) {
    public static final Ordering NONE = new Ordering(List.of(), List.of(), List.of(), null);
  }

  /** {@code LIMIT count OFFSET offset}, or {@code LIMIT offset, count}. */
  public record Limit(long offset, long count) {}
}
