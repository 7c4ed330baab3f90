package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.Expression;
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
            ? RelationPlanner.plan(select.from(), env)
            : Objects.requireNonNullElse(source, Rows.ONE);
    for (LateralView view : select.lateralViews()) {
      rows = Generator.lateralView(rows, view, env);
    }
    if (select.where() == null) {
      return rows;
    }
    Expression where = ExpressionAnalyzer.of("WHERE", rows.fields(), env).condition(select.where());
    return rows.filter(
        rows.node() instanceof Scan scan ? PartitionValues.nullAsDefault(where, scan, env) : where);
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

    // In a grouped query, a column that is no key cannot be meant, so that an alias hides it.
    Aliases aliases =
        items.aliases(name -> aggregation.isActive() && !columns.mayName(name, aggregation::isKey));
    Expression having = condition(select.having(), clause.as("HAVING", aliases).withoutWindows());
    Expression qualify = condition(select.qualify(), clause.as("QUALIFY", aliases));
    OrderClauses order = OrderClauses.analyze(clauses, items, clause, env);

    Rows rows = aggregation.plan();
    rows = rows.filter(aggregation.rewrite(having));
    rows = windows.plan(rows, aggregation::rewrite);
    rows = rows.filter(aggregation.rewrite(qualify));
    rows = items.generate(rows, aggregation::rewrite);

    Projection projection = new Projection(env.planning());
    List<Field> fields = items.project(projection, aggregation::rewriteItem);
    if (select.distinct()) {
      Rows distinct = distinct(projection.over(rows.node()), fields);
      return order.applyToDistinct(distinct, items);
    }
    RowOrder carried = rows.order().map(projection::add);
    RowOrder stated = order.over(carried, fields, key -> projection.add(aggregation.rewrite(key)));
    return new Rows(projection.over(rows.node()), fields, stated);
  }

  private Expression condition(@Nullable Expr condition, Clause clause) {
    return condition == null
        ? Literal.TRUE
        : new ExpressionAnalyzer(clause, env).condition(condition);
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
