package io.skep.hiveql.analyzer;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.LateralView;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.Select;
import io.skep.hiveql.syntax.Transform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plans one SELECT. Every clause is first analyzed against the FROM clause's columns, with symbols
 * standing for aggregates and windows; the nodes are then stacked in the order that SQL gives them.
 */
final class SelectPlanner {
  private final Select select;
  private final Query.Ordering ordering;
  private final Environment env;

  SelectPlanner(Select select, Query.Ordering ordering, Environment env) {
    this.select = select;
    this.ordering = ordering;
    this.env = env;
  }

  Rows plan(@Nullable Rows source) {
    Rows input = filteredInput(source);
    Transform transform = select.transform();
    return transform == null
        ? compute(input, ordering)
        : OrderClauses.apply(
            Scripts.plan(transform, compute(input, Query.Ordering.NONE), env), ordering, env);
  }

  private Rows filteredInput(@Nullable Rows source) {
    Rows rows =
        select.from() != null
            ? RelationPlanner.plan(select.from(), select.hints().smallTables(), env)
            : Objects.requireNonNullElse(source, Rows.ONE);
    for (LateralView view : select.lateralViews()) {
      rows = Generator.lateralView(rows, view, env);
    }
    if (select.where() == null) {
      return rows;
    }
    Expression where = ExpressionAnalyzer.of("WHERE", rows.fields(), env).condition(select.where());
    return OrderedCalls.filter(
        rows,
        rows.node() instanceof Scan scan ? PartitionValues.nullAsDefault(where, scan, env) : where,
        env);
  }

  private Rows compute(Rows input, Query.Ordering clauses) {
    Namespace columns = new Namespace(input.fields());
    Aggregation aggregation = new Aggregation(input, env);
    Windows windows = new Windows(select.windows(), env);
    Clause clause = new Clause("SELECT", columns, Aliases.NONE, aggregation, windows);
    SelectList items = SelectList.analyze(select, new ExpressionAnalyzer(clause, env));
    if (select.groupBy() != null) {
      aggregation.group(Grouping.analyze(select.groupBy(), columns, items, aggregation, env));
    }

    Expression having = condition(select.having(), "HAVING", clause.withoutWindows(), items);
    Expression qualify = condition(select.qualify(), "QUALIFY", clause, items);
    OrderClauses order = OrderClauses.analyze(clauses, items, clause, env);

    Rows rows = aggregation.plan();
    rows = rows.filter(aggregation.rewrite(having));
    rows = windows.plan(rows, aggregation::rewrite);
    rows = rows.filter(aggregation.rewrite(qualify));
    rows = items.generate(rows, aggregation::rewrite);

    Projection projection = new Projection(env.planning());
    OrderedCalls ordered = new OrderedCalls(rows, env);
    List<Field> fields =
        items.project(projection, item -> ordered.extract(aggregation.rewriteItem(item)));
    rows = ordered.rows();
    if (select.distinct()) {
      Rows distinct = distinct(projection.over(rows.node()), fields);
      return order.applyToDistinct(distinct, items);
    }
    RowOrder carried = rows.order().map(projection::add);
    RowOrder stated = order.over(carried, fields, key -> projection.add(aggregation.rewrite(key)));
    return new Rows(projection.over(rows.node()), fields, stated);
  }

  /** A name in HAVING or QUALIFY is a column where the grouping allows it, and else an alias. */
  private Expression condition(
      @Nullable Expr condition, String name, Clause select, SelectList items) {
    if (condition == null) {
      return Literal.TRUE;
    }
    ExpressionAnalyzer columnsFirst =
        new ExpressionAnalyzer(select.as(name, items.aliases(false)), env);
    ExpressionAnalyzer aliasesFirst =
        new ExpressionAnalyzer(select.as(name, items.aliases(true)), env);
    List<Expression> terms = new ArrayList<>();
    for (Expr term : condition instanceof Expr.And and ? and.terms() : List.of(condition)) {
      terms.add(ofGroups(term, columnsFirst).orElseGet(() -> aliasesFirst.condition(term)));
    }
    return Expressions.and(terms);
  }

  private static Optional<Expression> ofGroups(Expr condition, ExpressionAnalyzer expressions) {
    try {
      Aggregation aggregation = requireNonNull(expressions.clause().aggregation());
      return Optional.of(expressions.condition(condition)).filter(aggregation::isGrouped);
    } catch (SkepException e) {
      // An alias may settle an ambiguous name, or have a type that fits.
      if (e.code() == ErrorCode.AMBIGUOUS_COLUMN || e.code() == ErrorCode.INVALID_ARGUMENT_TYPE) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private Rows distinct(PlanNode input, List<Field> fields) {
    Map<Symbol, Symbol> keys = new LinkedHashMap<>();
    List<Field> grouped = new ArrayList<>();
    for (Field field : fields) {
      grouped.add(
          field.with(
              keys.computeIfAbsent(field.symbol(), key -> env.symbol(key.name(), key.type()))));
    }
    List<Assignment<Expression>> assignments =
        keys.entrySet().stream()
            .map(key -> new Assignment<Expression>(key.getValue(), key.getKey()))
            .toList();
    return new Rows(
        new PlanNode.Aggregate(input, assignments, null, List.of()),
        grouped,
        RowOrder.grouped(List.copyOf(keys.values())));
  }
}
