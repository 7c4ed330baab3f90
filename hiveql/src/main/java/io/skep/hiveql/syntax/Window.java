package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A window. DISTRIBUTE BY, SORT BY and CLUSTER BY arrive as partitioning and order.
 *
 * @param base the named window that this one is, or adds to
 */
public record Window(
    SourcePosition position,
    @Nullable Identifier base,
    List<Expr> partitionBy,
    List<SortItem> orderBy,
    @Nullable Frame frame)
    implements Node {
  /** ROWS or RANGE. Written with one bound, it ends at the current row. */
  public record Frame(boolean range, Bound start, Bound end) {}

  /** One end of a frame. The offset counts for PRECEDING and FOLLOWING only. */
  public record Bound(BoundKind kind, long offset) {}

  /** Where a frame ends, seen from the current row. */
  public enum BoundKind {
    UNBOUNDED_PRECEDING,
    PRECEDING,
    CURRENT_ROW,
    FOLLOWING,
    UNBOUNDED_FOLLOWING
  }

  /** An entry of a WINDOW clause. */
  public record Named(Identifier name, Window window) {}
}
