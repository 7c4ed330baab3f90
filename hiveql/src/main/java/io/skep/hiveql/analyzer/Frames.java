package io.skep.hiveql.analyzer;

import io.skep.core.settings.Settings;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.function.FunctionSettings;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.WindowSpec;
import io.skep.hiveql.plan.WindowSpec.Bound;
import io.skep.hiveql.plan.WindowSpec.BoundKind;
import io.skep.hiveql.plan.WindowSpec.Frame;
import io.skep.hiveql.syntax.Window;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns an OVER clause into a window that means the same to every engine. */
final class Frames {
  private static final Bound FIRST = new Bound(BoundKind.UNBOUNDED_PRECEDING, 0);
  private static final Bound CURRENT = new Bound(BoundKind.CURRENT_ROW, 0);
  private static final Bound LAST = new Bound(BoundKind.UNBOUNDED_FOLLOWING, 0);
  static final Frame WHOLE_PARTITION = new Frame(false, FIRST, LAST);

  private Frames() {}

  /**
   * Analyzes a window whose named parts have been filled in.
   *
   * @param framed false for the functions that ignore a frame
   */
  static WindowSpec analyze(Window window, boolean framed, ExpressionAnalyzer expressions) {
    List<Expression> partitionBy = expressions.analyze(window.partitionBy());
    // ORDER BY 1 and ORDER BY NULL are idioms for no order.
    List<SortKey> orderBy =
        expressions.sortKeys(window.orderBy()).stream()
            .filter(key -> !(key.key() instanceof Literal))
            .toList();
    if (!framed) {
      return new WindowSpec(partitionBy, orderBy, null);
    }
    Window.Frame written = window.frame();
    Frame frame =
        written == null
            ? new Frame(true, FIRST, CURRENT)
            : new Frame(written.range(), bound(written.start()), bound(written.end()));
    if (frame.start().equals(LAST)
        || frame.end().equals(FIRST)
        || place(frame.start()) > place(frame.end())) {
      throw Errors.invalid(window, "The window frame ends before it starts");
    }
    if ((frame.range() && orderBy.isEmpty())
        || (frame.start().equals(FIRST) && frame.end().equals(LAST))) {
      return new WindowSpec(partitionBy, orderBy, WHOLE_PARTITION);
    }
    if (frame.range() && (hasOffset(frame.start()) || hasOffset(frame.end()))) {
      return withDistances(partitionBy, orderBy, frame, expressions.environment());
    }
    return new WindowSpec(partitionBy, orderBy, frame);
  }

  /** RANGE offsets count days for a date and seconds for a timestamp. */
  private static WindowSpec withDistances(
      List<Expression> partitionBy, List<SortKey> orderBy, Frame frame, Environment env) {
    Expression distance = orderBy.size() == 1 ? asNumber(orderBy.getFirst().key(), env) : null;
    if (distance == null) {
      // To Hive, any two values that have no distance are equal or infinitely far apart.
      Frame peers = new Frame(true, withoutOffset(frame.start()), withoutOffset(frame.end()));
      return new WindowSpec(partitionBy, orderBy, peers);
    }
    return new WindowSpec(partitionBy, Expressions.mapKeys(orderBy, _ -> distance), frame);
  }

  /** A type in which adding an offset does not overflow; null if the key has no distances. */
  private static @Nullable Expression asNumber(Expression key, Environment env) {
    Coercions coercions = env.coercions();
    return switch (key.type()) {
      case Primitive.TINYINT, Primitive.SMALLINT, Primitive.INT ->
          coercions.cast(key, Primitive.BIGINT);
      case Primitive.BIGINT -> coercions.cast(key, new DecimalType(DecimalType.MAX_PRECISION, 0));
      case Primitive.FLOAT, Primitive.DOUBLE -> key;
      case DecimalType decimal ->
          coercions.cast(key, new DecimalType(DecimalType.MAX_PRECISION, decimal.scale()));
      case Primitive.DATE ->
          coercions.cast(
              env.call("datediff", key, new Literal(Primitive.DATE, LocalDate.EPOCH)),
              Primitive.BIGINT);
      case Primitive.TIMESTAMP, Primitive.TIMESTAMP_LOCAL_TZ -> seconds(key, env.bind());
      default -> null;
    };
  }

  /** The cast that users may be denied is harmless here. */
  private static Expression seconds(Expression time, BindContext context) {
    Settings lax =
        context.settings().with(FunctionSettings.STRICT_TIMESTAMP_CONVERSION.key(), "false");
    Coercions coercions = new Coercions(context.withSettings(lax));
    return coercions.cast(
        coercions.cast(time, Primitive.TIMESTAMP), new DecimalType(DecimalType.MAX_PRECISION, 9));
  }

  private static Bound bound(Window.Bound bound) {
    return new Bound(BoundKind.valueOf(bound.kind().name()), bound.offset());
  }

  private static boolean hasOffset(Bound bound) {
    return bound.kind() == BoundKind.PRECEDING || bound.kind() == BoundKind.FOLLOWING;
  }

  private static Bound withoutOffset(Bound bound) {
    return hasOffset(bound) ? CURRENT : bound;
  }

  private static long place(Bound bound) {
    return switch (bound.kind()) {
      case UNBOUNDED_PRECEDING -> Long.MIN_VALUE;
      case PRECEDING -> -bound.offset();
      case CURRENT_ROW -> 0;
      case FOLLOWING -> bound.offset();
      case UNBOUNDED_FOLLOWING -> Long.MAX_VALUE;
    };
  }
}
