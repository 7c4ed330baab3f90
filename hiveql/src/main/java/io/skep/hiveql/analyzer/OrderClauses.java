package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.SortItem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** ORDER BY, SORT BY and DISTRIBUTE BY, analyzed against a query's items and its input. */
final class OrderClauses {
  /** A key that names an output column is that column, not its expression computed once more. */
  private record Key(Expr syntax, Expression value, OptionalInt column) {}

  private final List<SortItem> sortItems;
  private final List<Key> sortKeys;
  private final List<Key> distribution;
  private final Environment env;

  private OrderClauses(
      List<SortItem> sortItems, List<Key> sortKeys, List<Key> distribution, Environment env) {
    this.sortItems = sortItems;
    this.sortKeys = sortKeys;
    this.distribution = distribution;
    this.env = env;
  }

  static OrderClauses analyze(
      Query.Ordering clauses, SelectList items, Clause select, Environment env) {
    List<SortItem> sortItems = clauses.orderBy().isEmpty() ? clauses.sortBy() : clauses.orderBy();
    if (sortItems.isEmpty() && clauses.distributeBy().isEmpty()) {
      return new OrderClauses(List.of(), List.of(), List.of(), env);
    }
    ExpressionAnalyzer expressions =
        new ExpressionAnalyzer(select.as("ORDER BY", items.aliases(true)), env);
    boolean byPosition =
        env.setting(AnalyzerSettings.ORDER_BY_POSITION)
            || env.setting(AnalyzerSettings.ANY_POSITION);
    return new OrderClauses(
        sortItems,
        sortItems.stream().map(item -> key(item.key(), byPosition, items, expressions)).toList(),
        clauses.distributeBy().stream().map(key -> key(key, false, items, expressions)).toList(),
        env);
  }

  /** Orders the rows of a query that has been planned. */
  static Rows apply(Rows rows, Query.Ordering clauses, Environment env) {
    if (clauses.orderBy().isEmpty()
        && clauses.sortBy().isEmpty()
        && clauses.distributeBy().isEmpty()) {
      return rows;
    }
    Clause clause = new Clause("ORDER BY", new Namespace(rows.fields()), Aliases.NONE, null, null);
    return analyze(clauses, SelectList.of(rows.fields()), clause, env).addKeys(rows, Key::value);
  }

  static SortKey sortKey(SortItem item, Expression key, Environment env) {
    boolean nullsFirst =
        switch (item.nulls()) {
          case FIRST -> true;
          case LAST -> false;
          case UNSPECIFIED -> item.ascending() != env.setting(AnalyzerSettings.NULLS_LAST);
        };
    return new SortKey(key, item.ascending(), nullsFirst);
  }

  /**
   * The order of a query's output, given that of its input.
   *
   * @param compute adds a key to the query's projection
   */
  RowOrder over(RowOrder input, List<Field> outputs, UnaryOperator<Expression> compute) {
    return order(input, outputs, key -> compute.apply(key.value()));
  }

  /** After DISTINCT, nothing is left to sort by but the items. */
  Rows applyToDistinct(Rows rows, SelectList items) {
    if (sortKeys.isEmpty() && distribution.isEmpty()) {
      return rows;
    }
    Map<Expression, Symbol> outputs = new HashMap<>();
    for (int i = 0; i < rows.fields().size(); i++) {
      if (!(items.items().get(i).value() instanceof Literal)) {
        outputs.putIfAbsent(items.items().get(i).value(), rows.fields().get(i).symbol());
      }
    }
    Set<Symbol> available = Set.copyOf(rows.symbols());
    return addKeys(
        rows,
        key -> {
          Expression value = Expressions.replace(key.value(), outputs);
          if (!available.containsAll(Expressions.symbols(value))) {
            throw new SkepException(
                ErrorCode.COLUMN_NOT_FOUND,
                key.syntax().position(),
                "With SELECT DISTINCT, rows can be ordered only by what is selected");
          }
          return value;
        });
  }

  private Rows addKeys(Rows rows, Function<Key, Expression> value) {
    Projection projection = new Projection(env.planning());
    projection.keep(rows.node().outputs());
    RowOrder order = order(rows.order(), rows.fields(), key -> projection.add(value.apply(key)));
    return new Rows(projection.over(rows.node()), rows.fields(), order);
  }

  private RowOrder order(RowOrder input, List<Field> outputs, Function<Key, Expression> compute) {
    if (sortKeys.isEmpty() && distribution.isEmpty()) {
      return input;
    }
    Function<Key, Expression> symbol =
        key ->
            key.column().isPresent()
                ? outputs.get(key.column().getAsInt()).symbol()
                : compute.apply(key);
    List<SortKey> stated = new ArrayList<>();
    for (int i = 0; i < sortKeys.size(); i++) {
      if (!(sortKeys.get(i).value() instanceof Literal)) {
        stated.add(sortKey(sortItems.get(i), symbol.apply(sortKeys.get(i)), env));
      }
    }
    return new RowOrder(
        distribution.stream().map(symbol).toList(), stated, input.all(), input.shuffled());
  }

  private static Key key(
      Expr key, boolean byPosition, SelectList items, ExpressionAnalyzer expressions) {
    OptionalInt column =
        switch (key) {
          case Expr.NumberLiteral number when byPosition && number.type() == Primitive.INT ->
              OptionalInt.of(items.positionOf(number, "ORDER BY"));
          case Expr.Name name -> items.positionOf(name.identifier().name());
          default -> OptionalInt.empty();
        };
    if (column.isEmpty()) {
      return new Key(key, expressions.analyze(key), column);
    }
    if (key instanceof Expr.Name name) {
      expressions.environment().edits().quote(name.identifier());
    }
    return new Key(key, items.items().get(column.getAsInt()).value(), column);
  }
}
