package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One SELECT, whether its FROM came first or not. With a transform, the items are the script's
 * input.
 *
 * @param hinted whether a hint precedes the items. No plan depends on what it says
 * @param lateralViews those of one branch of a multi-insert, which has no FROM of its own
 */
public record Select(
    SourcePosition position,
    boolean hinted,
    boolean distinct,
    List<Item> items,
    @Nullable Transform transform,
    @Nullable Relation from,
    List<LateralView> lateralViews,
    @Nullable Expr where,
    @Nullable GroupBy groupBy,
    @Nullable Expr having,
    List<Window.Named> windows,
    @Nullable Expr qualify)
    implements QueryBody {
  /** An expression with no alias, one, or one for each column of a generator. */
  public record Item(Expr expression, List<Identifier> aliases, Span span) {}

  /**
   * GROUP BY.
   *
   * @param keys may be empty with GROUPING SETS, whose members are then the keys
   * @param sets empty unless the kind is SETS
   */
  public record GroupBy(Grouping kind, List<Expr> keys, List<List<Expr>> sets) {}

  /** Which groupings of the keys are made. */
  public enum Grouping {
    PLAIN,
    ROLLUP,
    CUBE,
    SETS
  }
}
