package io.skep.engine.sql;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.WindowSpec;
import io.skep.hiveql.plan.WindowSpec.BoundKind;

/** Writes what is inside an OVER clause. */
public record WindowWriter(SqlDialect dialect, ExpressionWriter expressions) {

  /** The clause's text; {@code anyOrder} stands in for the ORDER BY of a window that has none. */
  public String over(WindowSpec window, String anyOrder) {
    String partition =
        window.partitionBy().isEmpty()
            ? ""
            : "PARTITION BY " + expressions.list(window.partitionBy());
    WindowSpec.Frame frame = window.frame();
    String order;
    if (frame != null && frame.range() && (hasOffset(frame.start()) || hasOffset(frame.end()))) {
      SortKey key = window.orderBy().getFirst();
      order = " ORDER BY " + widened(key.key()) + ExpressionWriter.direction(key);
    } else {
      order = expressions.orderBy(window.orderBy());
    }
    return partition + (order.isEmpty() ? anyOrder : order) + (frame == null ? "" : frame(frame));
  }

  /** The key in a type to which an offset can be added without overflow. */
  private String widened(Expression key) {
    String sql = expressions.write(key);
    return switch (key.type()) {
      case Primitive.TINYINT, Primitive.SMALLINT, Primitive.INT ->
          dialect.cast(sql, Primitive.BIGINT);
      case Primitive.BIGINT -> dialect.cast(sql, new DecimalType(DecimalType.MAX_PRECISION, 0));
      case DecimalType decimal ->
          dialect.cast(sql, new DecimalType(DecimalType.MAX_PRECISION, decimal.scale()));
      default -> sql;
    };
  }

  private static String frame(WindowSpec.Frame frame) {
    return (frame.range() ? " RANGE BETWEEN " : " ROWS BETWEEN ")
        + bound(frame.start())
        + " AND "
        + bound(frame.end());
  }

  private static String bound(WindowSpec.Bound bound) {
    String words = bound.kind().name().replace('_', ' ');
    return hasOffset(bound) ? bound.offset() + " " + words : words;
  }

  private static boolean hasOffset(WindowSpec.Bound bound) {
    return bound.kind() == BoundKind.PRECEDING || bound.kind() == BoundKind.FOLLOWING;
  }
}
