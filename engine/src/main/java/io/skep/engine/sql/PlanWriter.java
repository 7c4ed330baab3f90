package io.skep.engine.sql;

import io.skep.core.type.Primitive;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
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
import java.util.stream.Stream;

/**
 * Writes a plan as one query. A symbol's id is unique, so it names a column everywhere and no name
 * needs qualifying, not even in a correlated subquery.
 */
public final class PlanWriter {
  private final SqlDialect dialect;
  private final Nesting nesting = new Nesting();
  private final ExpressionWriter expressions;
  private int aliases;

  public PlanWriter(SqlDialect dialect) {
    this.dialect = dialect;
    this.expressions = new ExpressionWriter(dialect, nesting, this::query);
  }

  public ExpressionWriter expressions() {
    return expressions;
  }

  /** A query for these values of each of the node's rows. */
  public String select(List<? extends Expression> values, PlanNode node, List<SortKey> ordering) {
    return "SELECT "
        + SqlText.columns(List.<Expression>copyOf(values), expressions::write)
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
              case Scan scan -> dialect.scan(scan);
              case PlanNode.SpoolScan scan ->
                  SqlText.renamed(dialect.spool(scan.fragmentId()), scan.outputs());
              case PlanNode.Values values -> values(values);
              case PlanNode.Filter _, PlanNode.Join _ -> select(node.outputs(), node, List.of());
              case PlanNode.Project project ->
                  dialect.computed(project).orElseGet(() -> project(project));
              case PlanNode.Aggregate aggregate ->
                  dialect
                      .substitute(aggregate)
                      .map(this::query)
                      .orElseGet(() -> aggregate(aggregate));
              case PlanNode.Window window -> window(window);
              case PlanNode.Unnest unnest -> unnest(unnest);
              case PlanNode.SetOperation operation -> setOperation(operation);
              case PlanNode.Limit limit -> limit(limit);
              case PlanNode.With with -> with(with);
              case PlanNode.SharedScan scan -> SqlText.renamed("w" + scan.id(), scan.outputs());
            });
  }

  /** The FROM and WHERE clauses that give the node's rows, with a space before them. */
  private String from(PlanNode node) {
    return node instanceof PlanNode.Filter filter
        ? " FROM "
            + relation(filter.input())
            + " WHERE "
            + expressions.condition(filter.condition())
        : " FROM " + relation(node);
  }

  private String project(PlanNode.Project node) {
    return "SELECT " + SqlText.columns(node.assignments(), this::assignment) + from(node.input());
  }

  private String relation(PlanNode node) {
    return node instanceof PlanNode.Join join
        ? nesting.deeper(() -> join(dialect.adapt(join)))
        : "(" + query(node) + ") AS " + alias();
  }

  private String join(PlanNode.Join join) {
    String left =
        join.smallSide() == PlanNode.SmallSide.LEFT ? small(join.left()) : relation(join.left());
    String right =
        join.smallSide() == PlanNode.SmallSide.RIGHT
            ? small(join.right())
            : rightSide(join.right());
    return join.kind() == PlanNode.JoinKind.INNER && join.condition().equals(Literal.TRUE)
        ? left + " CROSS JOIN " + right
        : left
            + " "
            + join.kind()
            + " JOIN "
            + right
            + " ON "
            + expressions.condition(join.condition());
  }

  private String rightSide(PlanNode node) {
    return node instanceof PlanNode.Join ? "(" + relation(node) + ")" : relation(node);
  }

  private String small(PlanNode node) {
    return "(" + dialect.broadcast(query(node)) + ") AS " + alias();
  }

  /** Constant rows go as a batch, which needs no parsing however many they are. */
  private String values(PlanNode.Values values) {
    List<List<Expression>> rows = values.rows();
    if (rows.isEmpty()) {
      return SqlText.noRows(values.outputs(), dialect);
    }
    if (rows.size() == 1) {
      List<Assignment<Expression>> row = new ArrayList<>();
      for (Symbol output : values.outputs()) {
        row.add(new Assignment<>(output, rows.getFirst().get(row.size())));
      }
      return "SELECT " + SqlText.columns(row, this::assignment);
    }
    if (rows.stream().flatMap(List::stream).allMatch(Literal.class::isInstance)) {
      return SqlText.renamed(dialect.constants(batch(values)), values.outputs());
    }
    String listed = SqlText.list(rows, row -> "(" + expressions.list(row) + ")");
    return SqlText.renamed("(VALUES " + listed + ")", values.outputs());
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
    List<String> idBits = new ArrayList<>(List.of("0"));
    for (Assignment<Expression> key : node.keys()) {
      int position = keys.size();
      String name = "k" + SqlText.name(key.symbol());
      computed.add(expressions.write(key.value()) + " AS " + name);
      keys.add(name);
      // Hive lets a key be in no set at all, which SQL does not.
      boolean grouped =
          sets == null || sets.sets().stream().anyMatch(set -> set.contains(position));
      String value = grouped ? name : dialect.cast("NULL", key.symbol().type());
      columns.add(value + " AS " + SqlText.name(key.symbol()));
      String absent = dialect.cast(grouped ? "grouping(" + name + ")" : "1", Primitive.BIGINT);
      idBits.add(absent + " * " + (1L << (node.keys().size() - 1 - position)));
    }
    for (Assignment<AggregateCall> call : node.calls()) {
      columns.add(
          dialect.aggregate(call.value(), expressions) + " AS " + SqlText.name(call.symbol()));
    }
    String groups = keys.isEmpty() ? "" : " GROUP BY " + String.join(", ", keys);
    if (sets != null) {
      columns.add(
          dialect.cast(String.join(" + ", idBits), Primitive.BIGINT)
              + " AS "
              + SqlText.name(sets.id()));
      groups =
          " GROUP BY GROUPING SETS ("
              + SqlText.list(sets.sets(), set -> "(" + SqlText.list(set, keys::get) + ")")
              + ")";
    }
    String input = keys.isEmpty() ? from(node.input()) : within(extend(node.input(), computed));
    return "SELECT "
        + (columns.isEmpty() ? "count(*)" : String.join(", ", columns))
        + input
        + groups;
  }

  private String window(PlanNode.Window node) {
    List<String> columns = new ArrayList<>();
    for (Assignment<PlanNode.WindowCall> call : node.calls()) {
      columns.add(dialect.window(call.value(), expressions) + " AS " + SqlText.name(call.symbol()));
    }
    return extend(node.input(), columns);
  }

  private String unnest(PlanNode.Unnest node) {
    String array = "a" + SqlText.name(node.element());
    String input = extend(node.input(), List.of(expressions.write(node.array()) + " AS " + array));
    return dialect.unnest(node, array, within(input));
  }

  private String setOperation(PlanNode.SetOperation node) {
    String operator = node.kind() + (node.all() ? " ALL" : "");
    List<String> inputs = node.inputs().stream().map(this::query).toList();
    String combined =
        switch (node.kind()) {
          case UNION, INTERSECT -> SqlText.union(inputs, operator);
          case EXCEPT -> SqlText.join(" " + operator + " ", inputs, input -> "(" + input + ")");
        };
    return SqlText.renamed("(" + combined + ")", node.outputs());
  }

  private String limit(PlanNode.Limit node) {
    return select(node.outputs(), node.input(), node.ordering())
        + (node.count() < dialect.maxLimit() ? " LIMIT " + node.count() : "")
        + (node.offset() > 0 ? " OFFSET " + Math.min(node.offset(), dialect.maxLimit()) : "");
  }

  private String with(PlanNode.With node) {
    return "WITH w%s AS %s (%s) %s"
        .formatted(
            node.id(),
            dialect.shareOnce(),
            query(node.shared()),
            select(node.outputs(), node.body(), List.of()));
  }

  /** A query for the node's outputs and some more columns. */
  private String extend(PlanNode node, List<String> more) {
    List<String> columns =
        Stream.concat(node.outputs().stream().map(SqlText::name), more.stream()).toList();
    return "SELECT " + SqlText.columns(columns, column -> column) + from(node);
  }

  private String within(String query) {
    return " FROM (" + query + ") AS " + alias();
  }

  private String assignment(Assignment<Expression> assignment) {
    String name = SqlText.name(assignment.symbol());
    return assignment.value().equals(assignment.symbol())
        ? name
        : expressions.write(assignment.value()) + " AS " + name;
  }

  private String alias() {
    return "t" + aliases++;
  }
}
