package io.skep.engine.duckdb.sql;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.engine.duckdb.call.JavaCalls;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.WindowSpec;
import io.skep.hiveql.plan.WindowSpec.BoundKind;
import java.util.List;

/** Writes the calls of aggregate and window functions. */
record AggregateWriter(JavaCalls calls, ExpressionWriter expressions) {

  String aggregate(AggregateCall call) {
    return write(call, call.ordering(), "", "");
  }

  String window(PlanNode.WindowCall windowCall) {
    AggregateCall call = windowCall.call();
    WindowSpec window = windowCall.window();
    // DuckDB puts a frame together from pieces in any order, unless the call itself names one.
    boolean needsOrder =
        call.function().orderSensitive()
            && call.ordering().isEmpty()
            && call.function().nativeNames().getOrDefault(Dialect.DUCKDB, "list").equals("list");
    return write(
        call,
        needsOrder ? window.orderBy() : call.ordering(),
        windowCall.ignoreNulls() ? " IGNORE NULLS" : "",
        " OVER (" + over(window) + ")");
  }

  private String write(AggregateCall call, List<SortKey> ordering, String nulls, String over) {
    AggregateFunction function = call.function();
    String name = function.nativeNames().get(Dialect.DUCKDB);
    List<String> arguments = call.arguments().stream().map(expressions::write).toList();
    String listed = String.join(", ", arguments);
    if (name == null) {
      name = calls.aggregate(function);
      listed = arguments.isEmpty() ? "TRUE" : listed;
    }
    // DISTINCT keeps no trace of the row that a value came from, and so can order only by values.
    boolean canOrder =
        !call.distinct() || ordering.stream().allMatch(key -> call.arguments().contains(key.key()));
    String filter =
        call.filter().equals(Literal.TRUE)
            ? ""
            : " FILTER (WHERE " + expressions.write(call.filter()) + ")";
    String inside =
        (call.distinct() ? "DISTINCT " : "")
            + listed
            + (canOrder ? expressions.orderBy(ordering) : "")
            + nulls;
    return Sql.cast(name + "(" + inside + ")" + filter + over, function.returnType());
  }

  private String over(WindowSpec window) {
    String partition =
        window.partitionBy().isEmpty()
            ? ""
            : "PARTITION BY " + expressions.list(window.partitionBy());
    WindowSpec.Frame frame = window.frame();
    if (frame == null) {
      return partition + expressions.orderBy(window.orderBy());
    }
    if (frame.range() && (hasOffset(frame.start()) || hasOffset(frame.end()))) {
      SortKey key = window.orderBy().getFirst();
      return partition
          + " ORDER BY "
          + measurable(key.key())
          + ExpressionWriter.direction(key)
          + frame(frame);
    }
    return partition + expressions.orderBy(window.orderBy()) + frame(frame);
  }

  /** The key as a number to which an offset can be added without overflow. */
  private String measurable(Expression key) {
    String sql = expressions.write(key);
    return switch (key.type()) {
      case Primitive.TINYINT, Primitive.SMALLINT, Primitive.INT -> Sql.cast(sql, Primitive.BIGINT);
      case Primitive.BIGINT -> "CAST(" + sql + " AS HUGEINT)";

      case DecimalType decimal ->
          Sql.cast(sql, new DecimalType(DecimalType.MAX_PRECISION, decimal.scale()));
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
