package io.skep.engine.spark.sql;

import io.skep.core.type.ArrayType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.engine.spark.catalog.QueryObjects;
import io.skep.engine.spark.catalog.ScanTables;
import io.skep.engine.spark.data.SparkTypes;
import io.skep.engine.sql.ExpressionWriter;
import io.skep.engine.sql.Literals;
import io.skep.engine.sql.SqlDialect;
import io.skep.engine.sql.SqlText;
import io.skep.engine.sql.WindowWriter;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;

/** Spark's SQL, for a query that uses these objects and reads these tables. */
public record SparkDialect(QueryObjects objects, ScanTables tables, IntSupplier freeIds)
    implements SqlDialect {
  /** Below the ids of a statement's symbols, and of {@link GrandTotals}. */
  private static final int FIRST_FREE_ID = -10;

  public SparkDialect(QueryObjects objects, ScanTables tables) {
    this(objects, tables, new AtomicInteger(FIRST_FREE_ID)::getAndDecrement);
  }

  /** The view under which a fragment's rows are kept. */
  public static String spoolName(int fragmentId) {
    return "spool" + fragmentId;
  }

  @Override
  public Dialect templates() {
    return Dialect.SPARK;
  }

  @Override
  public String cast(String value, Type type) {
    return "CAST(" + value + " AS " + SparkTypes.of(type).sql() + ")";
  }

  @Override
  public String text(String bytes) {
    return cast(bytes, Primitive.STRING);
  }

  @Override
  public String time(long seconds, int nanos) {
    return Literals.bytes(SparkTypes.encodeTime(seconds, nanos));
  }

  @Override
  public String array(String elements) {
    return "array(" + elements + ")";
  }

  @Override
  public String map(String keyArray, String valueArray) {
    return "map_from_arrays(" + keyArray + ", " + valueArray + ")";
  }

  @Override
  public String struct(String fields) {
    return "struct(" + fields + ")";
  }

  /**
   * Spark takes such a NULL for the least, so each part is put after a mark of whether it is one.
   */
  @Override
  public String sortable(String value, Type type) {
    if (!(type instanceof ArrayType || type instanceof StructType)) {
      return value;
    }
    String item = "item" + -freeIds.getAsInt();
    if (type instanceof ArrayType array) {
      return "transform(%s, %s -> %s)"
          .formatted(value, item, struct(marked(item, array.element())));
    }
    List<Type> fields = ((StructType) type).fieldTypes();
    StringJoiner parts = new StringJoiner(", ");
    for (int i = 0; i < fields.size(); i++) {
      parts.add(marked(item + ".f" + i, fields.get(i)));
    }
    // An array of one lets the value be named many times and computed once.
    return "transform(array(%s), %s -> IF(%2$s IS NULL, NULL, %s))[0]"
        .formatted(value, item, struct(parts.toString()));
  }

  private String marked(String value, Type type) {
    return value + " IS NULL, " + sortable(value, type);
  }

  @Override
  public boolean hasThreeValuedIn() {
    return false;
  }

  @Override
  public String kernel(ScalarFunction function) {
    return objects.kernel(function);
  }

  @Override
  public String aggregate(AggregateCall call, ExpressionWriter expressions) {
    return new SparkAggregate(this, expressions, call, "").write();
  }

  @Override
  public Optional<PlanNode> substitute(PlanNode.Aggregate node) {
    return GrandTotals.ensure(node);
  }

  @Override
  public PlanNode.Join adapt(PlanNode.Join join) {
    return RandomJoinKeys.hoist(join, freeIds);
  }

  @Override
  public String broadcast(String query) {
    return "SELECT /*+ BROADCAST(small) */ * FROM (" + query + ") AS small";
  }

  @Override
  public String window(PlanNode.WindowCall call, ExpressionWriter expressions) {
    // Spark's ranking functions insist on an order.
    String anyOrder =
        call.window().frame() == null || call.window().frame().range() ? " ORDER BY 0" : "";
    String over = new WindowWriter(this, expressions).over(call.window(), anyOrder);
    String suffix = (call.ignoreNulls() ? " IGNORE NULLS" : "") + " OVER (" + over + ")";
    return new SparkAggregate(this, expressions, call.call(), suffix).write();
  }

  @Override
  public String scan(Scan scan) {
    return SqlText.renamed(objects.table(tables.of(scan)), scan.outputs());
  }

  @Override
  public String spool(int fragmentId) {
    return spoolName(fragmentId);
  }

  @Override
  public String constants(Batch rows) {
    return objects.table(tables.of(rows));
  }

  @Override
  public String unnest(PlanNode.Unnest node, String array, String from) {
    Symbol position = node.position();
    return "SELECT %s%s LATERAL VIEW %sposexplode(%s) u AS %s, %s"
        .formatted(
            SqlText.names(node.outputs()),
            from,
            node.outer() ? "OUTER " : "",
            array,
            position == null ? "unused" : SqlText.name(position),
            SqlText.name(node.element()));
  }

  @Override
  public String shareOnce() {
    return "";
  }

  @Override
  public long maxLimit() {
    return Integer.MAX_VALUE;
  }
}
