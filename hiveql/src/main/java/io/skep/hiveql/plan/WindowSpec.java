package io.skep.hiveql.plan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An OVER clause. Ranking and offset functions have no frame. */
public record WindowSpec(List<Expression> partitionBy, List<SortKey> orderBy, @Nullable Frame frame)
    implements Serializable {

  /** The rows that a window aggregate sees. */
  public record Frame(boolean range, Bound start, Bound end) implements Serializable {}

  /** One end of a frame. The offset counts for PRECEDING and FOLLOWING only. */
  public record Bound(BoundKind kind, long offset) implements Serializable {}

  /** Where a frame ends, seen from the current row. */
  public enum BoundKind {
    UNBOUNDED_PRECEDING,
    PRECEDING,
    CURRENT_ROW,
    FOLLOWING,
    UNBOUNDED_FOLLOWING
  }
}
