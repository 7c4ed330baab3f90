package io.skep.hiveql.analyzer;

import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Identifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A planned relation. The node gives every symbol that the fields and the order use. */
record Rows(PlanNode node, List<Field> fields, RowOrder order) {
  /** What a query with no FROM reads. */
  static final Rows ONE = new Rows(PlanNodes.ONE_ROW, List.of(), RowOrder.NONE);

  List<Symbol> symbols() {
    return fields.stream().map(Field::symbol).toList();
  }

  Rows with(PlanNode newNode) {
    return new Rows(newNode, fields, order);
  }

  Rows with(List<Field> newFields) {
    return new Rows(node, newFields, order);
  }

  Rows with(RowOrder newOrder) {
    return new Rows(node, fields, newOrder);
  }

  Rows filter(Expression condition) {
    return condition.equals(Literal.TRUE) ? this : with(new PlanNode.Filter(node, condition));
  }

  /**
   * A query's rows as a table.
   *
   * @param names new names for the first columns
   */
  Rows as(@Nullable String alias, List<Identifier> names) {
    if (names.size() > fields.size()) {
      throw Errors.invalid(
          names.get(fields.size()),
          "%d column names are given for a query of %d columns"
              .formatted(names.size(), fields.size()));
    }
    List<Field> columns = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < fields.size(); i++) {
      String name = i < names.size() ? names.get(i).name() : fields.get(i).name();
      Field column = Field.of(alias, name, fields.get(i).symbol());
      if (taken.add(name)) {
        columns.add(column);
      } else {
        // A star shows a repeated name as Hive does, and the name itself becomes ambiguous.
        columns.add(Field.of(alias, "_col" + i, column.symbol()));
        columns.add(column.with(Field.Visibility.BY_NAME));
      }
    }
    return with(columns);
  }
}
