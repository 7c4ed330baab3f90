package io.skep.hiveql.analyzer;

import io.skep.core.type.Primitive;
import io.skep.hiveql.function.define.Constants;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.QueryBody;
import java.util.ArrayList;
import java.util.List;

/** Plans VALUES. */
final class ValuesPlanner {
  private ValuesPlanner() {}

  static Rows plan(QueryBody.Values values, Environment env) {
    ExpressionAnalyzer expressions = ExpressionAnalyzer.of("VALUES", List.of(), env);
    int width = width(values);
    List<List<Expression>> columns = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      int column = i;
      List<Expression> cells =
          expressions.analyze(values.rows().stream().map(row -> row.get(column)).toList());
      columns.add(
          Errors.at(
              values, () -> env.coercions().unify(cells, "values of column " + (column + 1))));
    }
    return rows(columns, values.names().stream().map(Identifier::name).toList(), env);
  }

  /** How many values each row has. */
  static int width(QueryBody.Values values) {
    int width = values.rows().getFirst().size();
    for (List<Expr> row : values.rows()) {
      if (row.size() != width) {
        throw Errors.invalid(
            row.getFirst(),
            "This row has %d values and the first has %d".formatted(row.size(), width));
      }
    }
    return width;
  }

  /** Rows from their columns, the cells of each having one type. */
  static Rows rows(List<List<Expression>> columns, List<String> names, Environment env) {
    List<Field> fields = new ArrayList<>();
    List<Symbol> outputs = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      String name = i < names.size() ? names.get(i) : "col" + (i + 1);
      outputs.add(env.symbol(name, columns.get(i).getFirst().type()));
      fields.add(Field.of(name, outputs.getLast()));
    }
    outputs.add(env.symbol("position", Primitive.BIGINT));
    List<List<Expression>> rows = new ArrayList<>();
    for (int row = 0; row < columns.getFirst().size(); row++) {
      List<Expression> cells = new ArrayList<>(outputs.size());
      for (List<Expression> column : columns) {
        cells.add(Constants.unwrap(column.get(row)));
      }
      cells.add(Literal.of((long) row));
      rows.add(cells);
    }
    return new Rows(new PlanNode.Values(outputs, rows), fields, RowOrder.by(outputs.getLast()));
  }
}
