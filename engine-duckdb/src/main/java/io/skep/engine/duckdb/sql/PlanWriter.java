package io.skep.engine.duckdb.sql;

import io.skep.core.type.Primitive;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.engine.duckdb.call.JavaCalls;
import io.skep.engine.scan.BatchSource;
import io.skep.engine.scan.RowSource;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Writes a plan as one query. A symbol's id is unique, so it names a column everywhere and no name
 * needs qualifying, not even in a correlated subquery.
 */
public final class PlanWriter {
  /** DuckDB refuses a greater LIMIT or OFFSET. */
  private static final long MAX_LIMIT = (1L << 61) - 1;

  private final JavaCalls calls;
  private final Tables tables;
  private final Nesting nesting = new Nesting();
  private final ExpressionWriter expressions;
  private final AggregateWriter aggregates;
  private int aliases;

  public PlanWriter(JavaCalls calls, Tables tables) {
    this.calls = calls;
    this.tables = tables;
    this.expressions = new ExpressionWriter(calls, nesting, this::query);
    this.aggregates = new AggregateWriter(calls, expressions);
  }

  /** A query for these values of each of the node's rows. */
  public String select(List<? extends Expression> values, PlanNode node, List<SortKey> ordering) {
    return "SELECT "
        + Sql.columns(List.<Expression>copyOf(values), expressions::write)
        + from(node)
        + expressions.orderBy(ordering);
  }

  /** A query that calls a function on each of the node's rows, on all threads. */
  public String forEach(Expression.Call action, PlanNode node) {
    return "SELECT count(" + expressions.write(action) + ")" + from(node);
  }

  /** A query for the node's outputs, in order. */
  private String query(PlanNode node) {
    return nesting.deeper(
        () ->
            switch (node) {
              case Scan scan -> scan(scan);
              case PlanNode.SpoolScan scan ->
                  source(tables.spool(scan.fragmentId()), scan.outputs());
              case PlanNode.Values values -> values(values);
              case PlanNode.Filter _, PlanNode.Join _ -> select(node.outputs(), node, List.of());
              case PlanNode.Project project ->
                  "SELECT "
                      + Sql.columns(project.assignments(), this::assignment)
                      + from(project.input());
              case PlanNode.Aggregate aggregate -> aggregate(aggregate);
              case PlanNode.Window window -> window(window);
              case PlanNode.Unnest unnest -> unnest(unnest);
              case PlanNode.SetOperation operation -> setOperation(operation);
              case PlanNode.Limit limit -> limit(limit);
              case PlanNode.With with -> with(with);
              case PlanNode.SharedScan scan -> renamed("w" + scan.id(), scan.outputs());
            });
  }

  /** The FROM and WHERE clauses that give the node's rows, with a space before them. */
  private String from(PlanNode node) {
    return node instanceof PlanNode.Filter filter
        ? " FROM " + relation(filter.input()) + " WHERE " + expressions.write(filter.condition())
        : " FROM " + relation(node);
  }

  private String relation(PlanNode node) {
    return node instanceof PlanNode.Join join
        ? nesting.deeper(() -> join(join))
        : "(" + query(node) + ") AS " + alias();
  }

  private String join(PlanNode.Join join) {
    String left = relation(join.left());
    String right = relation(join.right());
    if (join.right() instanceof PlanNode.Join) {
      right = "(" + right + ")";
    }
    return join.kind() == PlanNode.JoinKind.INNER && join.condition().equals(Literal.TRUE)
        ? left + " CROSS JOIN " + right
        : left
            + " "
            + join.kind()
            + " JOIN "
            + right
            + " ON "
            + expressions.write(join.condition());
  }

  private String scan(Scan scan) {
    Tables.Reading reading = tables.read(scan);
    List<String> parts = new ArrayList<>();
    reading.parquet().forEach(files -> parts.add(new ParquetScanWriter(calls, files).write(scan)));
    reading.rest().ifPresent(rest -> parts.add(source(rest, scan.outputs())));
    return parts.isEmpty() ? empty(scan.outputs()) : Sql.union(parts, "UNION ALL");
  }

  private String source(RowSource source, List<Symbol> outputs) {
    return renamed(calls.source(source) + "()", outputs);
  }

  /** Constant rows go as a batch, which needs no parsing however many they are. */
  private String values(PlanNode.Values values) {
    List<List<Expression>> rows = values.rows();
    if (rows.isEmpty()) {
      return empty(values.outputs());
    }
    if (rows.size() == 1) {
      List<Assignment<Expression>> row = new ArrayList<>();
      for (Symbol output : values.outputs()) {
        row.add(new Assignment<>(output, rows.getFirst().get(row.size())));
      }
      return "SELECT " + Sql.columns(row, this::assignment);
    }
    if (rows.stream().flatMap(List::stream).allMatch(Literal.class::isInstance)) {
      return source(new BatchSource(batch(values)), values.outputs());
    }
    String listed = Sql.list(rows, row -> "(" + expressions.list(row) + ")");
    return renamed("(VALUES " + listed + ")", values.outputs());
  }

  private static Batch batch(PlanNode.Values values) {
    List<Vector> columns = new ArrayList<>();
    for (Symbol output : values.outputs()) {
      Vector column = Vector.create(output.type(), values.rows().size());
      int row = 0;
      for (List<Expression> cells : values.rows()) {
        column.set(row++, ((Literal) cells.get(columns.size())).value());
      }
      columns.add(column);
    }
    return new Batch(columns, values.rows().size());
  }

  private String aggregate(PlanNode.Aggregate node) {
    PlanNode.GroupingSets sets = node.groupingSets();
    // Keys are computed first, so that GROUP BY never takes a constant for a column's number.
    List<String> computed = new ArrayList<>();
    List<String> keys = new ArrayList<>();
    List<String> columns = new ArrayList<>();
    for (Assignment<Expression> key : node.keys()) {
      String name = "k" + Sql.name(key.symbol());
      computed.add(expressions.write(key.value()) + " AS " + name);
      keys.add(name);
      columns.add(name + " AS " + Sql.name(key.symbol()));
    }
    for (Assignment<AggregateCall> call : node.calls()) {
      columns.add(aggregates.aggregate(call.value()) + " AS " + Sql.name(call.symbol()));
    }
    String groups = keys.isEmpty() ? "()" : String.join(", ", keys);
    if (sets != null) {
      String id = keys.isEmpty() ? "0" : "grouping(" + groups + ")";
      columns.add(Sql.cast(id, Primitive.BIGINT) + " AS " + Sql.name(sets.id()));
      groups =
          "GROUPING SETS ("
              + Sql.list(sets.sets(), set -> "(" + Sql.list(set, keys::get) + ")")
              + ")";
    }
    String input = keys.isEmpty() ? from(node.input()) : within(extend(node.input(), computed));
    return "SELECT " + Sql.columns(columns, column -> column) + input + " GROUP BY " + groups;
  }

  private String window(PlanNode.Window node) {
    List<String> columns = new ArrayList<>();
    for (Assignment<PlanNode.WindowCall> call : node.calls()) {
      columns.add(aggregates.window(call.value()) + " AS " + Sql.name(call.symbol()));
    }
    return extend(node.input(), columns);
  }

  private String unnest(PlanNode.Unnest node) {
    String array = "a" + Sql.name(node.element());
    String input = extend(node.input(), List.of(expressions.write(node.array()) + " AS " + array));
    List<String> columns = new ArrayList<>(node.input().outputs().stream().map(Sql::name).toList());
    String elements =
        node.outer()
            ? "CASE WHEN len(%1$s) > 0 THEN %1$s ELSE [%2$s] END"
                .formatted(array, Literals.write(node.element().type(), null))
            : array;
    columns.add("unnest(" + elements + ") AS " + Sql.name(node.element()));
    Symbol position = node.position();
    if (position != null) {
      // Of two lists that are unnested together, the shorter is filled up with NULL.
      String positions = "unnest(range(len(" + array + ")))";
      columns.add(Sql.cast(positions, Primitive.INT) + " AS " + Sql.name(position));
    }
    return "SELECT " + String.join(", ", columns) + within(input);
  }

  private String setOperation(PlanNode.SetOperation node) {
    String operator = node.kind() + (node.all() ? " ALL" : "");
    List<String> inputs = node.inputs().stream().map(this::query).toList();
    String combined =
        switch (node.kind()) {
          case UNION, INTERSECT -> Sql.union(inputs, operator);
          case EXCEPT -> Sql.join(" " + operator + " ", inputs, input -> "(" + input + ")");
        };
    return renamed("(" + combined + ")", node.outputs());
  }

  private String limit(PlanNode.Limit node) {
    return select(node.outputs(), node.input(), node.ordering())
        + (node.count() < MAX_LIMIT ? " LIMIT " + node.count() : "")
        + (node.offset() > 0 ? " OFFSET " + Math.min(node.offset(), MAX_LIMIT) : "");
  }

  private String with(PlanNode.With node) {
    return "WITH w%d AS MATERIALIZED (%s) %s"
        .formatted(node.id(), query(node.shared()), select(node.outputs(), node.body(), List.of()));
  }

  /** A query for the node's outputs and some more columns. */
  private String extend(PlanNode node, List<String> more) {
    List<String> columns =
        Stream.concat(node.outputs().stream().map(Sql::name), more.stream()).toList();
    return "SELECT " + Sql.columns(columns, column -> column) + from(node);
  }

  private String within(String query) {
    return " FROM (" + query + ") AS " + alias();
  }

  /** A query that gives a relation's columns the names of these symbols, by position. */
  private String renamed(String relation, List<Symbol> symbols) {
    String names = Sql.names(symbols);
    return "SELECT "
        + names
        + " FROM "
        + relation
        + " AS "
        + alias()
        + (symbols.isEmpty() ? "" : "(" + names + ")");
  }

  private String empty(List<Symbol> outputs) {
    Function<Symbol, String> column =
        output -> assignment(new Assignment<>(output, Literal.nullOf(output.type())));
    return "SELECT " + Sql.columns(outputs, column) + " WHERE FALSE";
  }

  private String assignment(Assignment<Expression> assignment) {
    String name = Sql.name(assignment.symbol());
    return assignment.value().equals(assignment.symbol())
        ? name
        : expressions.write(assignment.value()) + " AS " + name;
  }

  private String alias() {
    return "t" + aliases++;
  }
}
