package io.skep.engine.duckdb.sql;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.engine.duckdb.call.JavaCalls;
import io.skep.engine.duckdb.chunk.DuckType;
import io.skep.engine.scan.BatchSource;
import io.skep.engine.scan.RowSource;
import io.skep.engine.sql.ExpressionWriter;
import io.skep.engine.sql.Literals;
import io.skep.engine.sql.SqlDialect;
import io.skep.engine.sql.SqlText;
import io.skep.engine.sql.WindowWriter;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** DuckDB's SQL, for a query that calls this Java code and reads these tables. */
public record DuckDbDialect(JavaCalls calls, Tables tables, NarrowDecimals decimals)
    implements SqlDialect {

  static String castTo(String value, Type type) {
    return "CAST(" + value + " AS " + DuckType.of(type) + ")";
  }

  @Override
  public Dialect templates() {
    return Dialect.DUCKDB;
  }

  @Override
  public String cast(String value, Type type) {
    return castTo(value, type);
  }

  @Override
  public String text(String bytes) {
    return "decode(" + bytes + ")";
  }

  @Override
  public String time(long seconds, int nanos) {
    return "'"
        + BigInteger.valueOf(seconds).shiftLeft(Long.SIZE).add(BigInteger.valueOf(nanos))
        + "'";
  }

  @Override
  public String array(String elements) {
    return "[" + elements + "]";
  }

  @Override
  public String map(String keyArray, String valueArray) {
    return "MAP(" + keyArray + ", " + valueArray + ")";
  }

  @Override
  public String struct(String fields) {
    return "row(" + fields + ")";
  }

  @Override
  public boolean hasThreeValuedIn() {
    return true;
  }

  @Override
  public String kernel(ScalarFunction function) {
    return calls.scalar(function);
  }

  @Override
  public String aggregate(AggregateCall call, ExpressionWriter expressions) {
    boolean ranks =
        call.function().accumulator() instanceof AggregateFunction.RankedAccumulatorFactory
            && !call.distinct()
            && !call.ordering().isEmpty();
    return castTo(
        ranks ? rankedCall(call, expressions) : call(call, call.ordering(), "", expressions),
        call.function().returnType());
  }

  private String rankedCall(AggregateCall call, ExpressionWriter expressions) {
    String keys =
        SqlText.list(
            call.ordering(),
            key ->
                "%s, '%s'"
                    .formatted(
                        expressions.sortable(key.key()), ExpressionWriter.direction(key).strip()));
    // The empty text keeps the sort key a BLOB: one that fits in eight bytes would be a BIGINT.
    return "%s(%s, create_sort_key(%s, '', 'ASC NULLS LAST'))%s"
        .formatted(
            calls.aggregate(call.function().ranked()),
            expressions.list(call.arguments()),
            keys,
            expressions.filter(call));
  }

  @Override
  public String window(PlanNode.WindowCall windowCall, ExpressionWriter expressions) {
    AggregateCall call = windowCall.call();
    // DuckDB puts a frame together from pieces in any order, unless the call itself names one.
    List<SortKey> ordering =
        call.function().orderSensitive() && call.ordering().isEmpty()
            ? windowCall.window().orderBy()
            : call.ordering();
    String nulls = windowCall.ignoreNulls() ? " IGNORE NULLS" : "";
    String over = new WindowWriter(this, expressions).over(windowCall.window(), "");
    return castTo(
        call(call, ordering, nulls, expressions) + " OVER (" + over + ")",
        call.function().returnType());
  }

  @Override
  public String scan(Scan scan) {
    Tables.Reading reading = tables.read(scan);
    Literals literals = new Literals(this);
    List<String> parts = new ArrayList<>();
    for (Tables.ParquetFiles files : reading.parquet()) {
      parts.add(new ParquetScanWriter(calls, literals, files).write(scan));
    }
    reading.rest().ifPresent(rest -> parts.add(SqlText.renamed(source(rest), scan.outputs())));
    return parts.isEmpty()
        ? SqlText.noRows(scan.outputs(), this)
        : SqlText.union(parts, "UNION ALL");
  }

  @Override
  public Optional<String> computed(PlanNode.Project project) {
    return tables.computed(project).map(rows -> SqlText.renamed(source(rows), project.outputs()));
  }

  @Override
  public String spool(int fragmentId) {
    return source(tables.spool(fragmentId));
  }

  @Override
  public String constants(Batch rows) {
    return source(new BatchSource(rows));
  }

  @Override
  public String unnest(PlanNode.Unnest node, String array, String from) {
    List<String> columns =
        new ArrayList<>(node.input().outputs().stream().map(SqlText::name).toList());
    String elements =
        node.outer()
            ? "CASE WHEN len(%1$s) > 0 THEN %1$s ELSE [%2$s] END"
                .formatted(array, castTo("NULL", node.element().type()))
            : array;
    columns.add("unnest(" + elements + ") AS " + SqlText.name(node.element()));
    Symbol position = node.position();
    if (position != null) {
      // Of two lists that are unnested together, the shorter is filled up with NULL.
      String positions = "unnest(range(len(" + array + ")))";
      columns.add(castTo(positions, Primitive.INT) + " AS " + SqlText.name(position));
    }
    return "SELECT " + String.join(", ", columns) + from;
  }

  @Override
  public String shareOnce() {
    return "MATERIALIZED";
  }

  @Override
  public long maxLimit() {
    return (1L << 61) - 1;
  }

  private String source(RowSource source) {
    return calls.source(source) + "()";
  }

  private String call(
      AggregateCall call, List<SortKey> ordering, String nulls, ExpressionWriter expressions) {
    String name = call.function().nativeNames().get(Dialect.DUCKDB);
    String arguments =
        Objects.equals(name, "sum")
            ? decimals.write(call.arguments().getFirst(), expressions)
            : expressions.list(call.arguments());
    if (name == null) {
      name = calls.aggregate(call.function());
      arguments = arguments.isEmpty() ? "TRUE" : arguments;
    }
    // DISTINCT keeps no trace of the row that a value came from, and so can order only by values.
    boolean canOrder =
        !call.distinct() || ordering.stream().allMatch(key -> call.arguments().contains(key.key()));
    return name
        + (call.distinct() ? "(DISTINCT " : "(")
        + arguments
        + (canOrder ? expressions.orderBy(ordering) : "")
        + nulls
        + ")"
        + expressions.filter(call);
  }
}
