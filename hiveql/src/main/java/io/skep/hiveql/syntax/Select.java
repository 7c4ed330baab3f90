package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One SELECT, whether its FROM came first or not. With a transform, the items are the script's
 * input.
 *
 * @param lateralViews those of one branch of a multi-insert, which has no FROM of its own
 */
public record Select(
    SourcePosition position,
    Hints hints,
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
  /**
   * The comments of the form {@code /*+} before the items.
   *
   * @param smallTables the tables and aliases that MAPJOIN names. No other hint has an effect
   */
  public record Hints(boolean present, Set<String> smallTables) {
    public static final Hints NONE = new Hints(false, Set.of());
  }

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
