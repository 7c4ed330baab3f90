package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Select;
import io.skep.hiveql.syntax.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The items of a SELECT, with their stars expanded and their names settled. */
final class SelectList {
  /**
   * One output column.
   *
   * @param table what a result puts before the name
   */
  record Item(@Nullable String table, String name, Expression value) {}

  private static final int AMBIGUOUS = -1;

  private final List<Item> items = new ArrayList<>();
  private final Map<String, Integer> positions = new HashMap<>();
  private final Set<String> bareNames = new HashSet<>();
  private final List<Generator> generators = new ArrayList<>();

  private final int firstNumber;

  private SelectList(int firstNumber) {
    this.firstNumber = firstNumber;
  }

  /** The columns of a query that has been planned. */
  static SelectList of(List<Field> fields) {
    SelectList list = new SelectList(0);
    fields.forEach(list::add);
    return list;
  }

  static SelectList analyze(Select select, ExpressionAnalyzer expressions) {
    // Hive counts a hint as an item when it numbers them.
    SelectList list = new SelectList(select.hints().present() ? 1 : 0);
    for (int i = 0; i < select.items().size(); i++) {
      list.add(select.items().get(i), i, expressions);
    }
    return list;
  }

  List<Item> items() {
    return items;
  }

  /** The position from 0 of the item with this name, unless none or several differing have it. */
  OptionalInt positionOf(String name) {
    int position = positions.getOrDefault(name, AMBIGUOUS);
    return position == AMBIGUOUS ? OptionalInt.empty() : OptionalInt.of(position);
  }

  /** The position from 0 that a number in GROUP BY or ORDER BY stands for. */
  int positionOf(Expr.NumberLiteral number, String clause) {
    long position = number.value().longValue();
    if (position < 1 || position > items.size()) {
      throw Errors.invalid(
          number,
          "%s position %d is not between 1 and %d, the number of columns"
              .formatted(clause, position, items.size()));
    }
    return (int) position - 1;
  }

  Aliases aliases(boolean hideColumns) {
    Map<String, Expression> values = new HashMap<>();
    positions.forEach(
        (name, position) -> {
          if (position != AMBIGUOUS) {
            values.put(name, items.get(position).value());
          }
        });
    return new Aliases(values, hideColumns);
  }

  /** Runs the table functions among the items. */
  Rows generate(Rows input, UnaryOperator<Expression> rewrite) {
    Rows rows = input;
    for (Generator generator : generators) {
      rows = generator.plan(rows, false, rewrite);
    }
    return rows;
  }

  List<Field> project(Projection projection, UnaryOperator<Expression> rewrite) {
    List<Field> fields = new ArrayList<>();
    for (Item item : items) {
      Symbol symbol = projection.add(item.name(), rewrite.apply(item.value()));
      fields.add(Field.of(item.table(), item.name(), symbol));
    }
    return fields;
  }

  private void add(Select.Item item, int index, ExpressionAnalyzer expressions) {
    Environment env = expressions.environment();
    item.aliases().forEach(env.edits()::quote);
    Optional<List<Field>> several = expressions.names().expand(item.expression());
    if (several.isPresent()) {
      if (!item.aliases().isEmpty() && (item.aliases().size() > 1 || several.get().size() > 1)) {
        throw Errors.invalid(item.aliases().getFirst(), "Several columns cannot share an alias");
      }
      if (item.aliases().isEmpty()) {
        several.get().forEach(this::add);
      } else {
        add(new Item(null, item.aliases().getFirst().name(), several.get().getFirst().symbol()));
      }
    } else if (item.expression() instanceof Expr.Call call && Generator.isCalled(call, env)) {
      Generator generator = Generator.bind(call, expressions);
      generators.add(generator);
      generator.columns(item.aliases()).forEach(this::add);
    } else if (item.aliases().size() > 1) {
      throw Errors.invalid(item.aliases().get(1), "Only a table function can have several aliases");
    } else if (item.aliases().size() == 1) {
      add(new Item(null, item.aliases().getFirst().name(), expressions.analyze(item.expression())));
    } else {
      addUnnamed(item, index, expressions);
    }
  }

  private void addUnnamed(Select.Item item, int index, ExpressionAnalyzer expressions) {
    Environment env = expressions.environment();
    Expr expression = item.expression();
    Expression value = expressions.analyze(expression);
    if (expression instanceof Expr.Name name) {
      add(new Item(null, name.identifier().name(), value));
    } else if (expression instanceof Expr.Field field) {
      add(new Item(expressions.names().tableOf(field), field.field().name(), value));
    } else {
      String name =
          ColumnNames.inherited(expression, value)
              .filter(inherited -> !bareNames.contains(inherited))
              .orElseGet(() -> env.setting(AnalyzerSettings.NAME_PREFIX) + (firstNumber + index));
      if (index != items.size()) {
        // Once the stars before it are spelt out, the item would get another number.
        Span end = new Span(item.span().end(), item.span().end());
        env.edits().replace(end, () -> " AS " + Identifier.quote(name));
      }
      add(new Item(null, name, value));
    }
  }

  private void add(Field field) {
    add(new Item(field.table(), field.name(), field.symbol()));
  }

  private void add(Item item) {
    positions.merge(
        item.name(),
        items.size(),
        (first, _) ->
            first != AMBIGUOUS && items.get(first).value().equals(item.value())
                ? first
                : AMBIGUOUS);
    if (item.table() == null) {
      bareNames.add(item.name());
    }
    items.add(item);
  }
}
