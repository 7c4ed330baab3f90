package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Insert;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.QueryBody;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plans INSERT and CREATE TABLE AS SELECT. */
final class InsertPlanner {
  private final Environment around;
  private final BiFunction<Insert.IntoDirectory, List<Column>, Table> directories;

  InsertPlanner(
      Environment around, BiFunction<Insert.IntoDirectory, List<Column>, Table> directories) {
    this.around = around;
    this.directories = directories;
  }

  static void createTable(Rows rows, Function<List<Column>, Table> maker, Environment env) {
    List<Column> columns = ColumnNames.ofTable(rows.fields());
    Map<String, Expression> values = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      if (column.type() == Primitive.VOID) {
        throw new SkepException(
            ErrorCode.INVALID_STATEMENT,
            "The column '" + column.name() + "' is a NULL with no type. Give it one with CAST");
      }
      values.put(column.name(), rows.fields().get(i).symbol());
    }
    Sink.Write sink = new Sink.Write(maker.apply(columns), Sink.Write.Kind.CREATE_TABLE, List.of());
    TableWrites.plan(rows, values, sink, Constraints.none(env), env);
  }

  void plan(Insert insert) {
    Environment env = around.with(insert.with());
    Rows source =
        insert.source() == null
            ? null
            : env.planning().fragments().spool(RelationPlanner.plan(insert.source(), env));
    for (Insert.Branch branch : insert.branches()) {
      switch (branch.target()) {
        case Insert.IntoTable target ->
            intoTable(new InsertTarget(target, env), branch.query(), source, env);
        case Insert.IntoDirectory target ->
            intoDirectory(target, QueryPlanner.plan(branch.query(), source, env), env);
      }
    }
  }

  private static void intoTable(
      InsertTarget target, Query query, @Nullable Rows source, Environment env) {
    Rows rows =
        query.body() instanceof QueryBody.Values values
                && query.ordering().equals(Query.Ordering.NONE)
            ? values(values, target, env.with(query.with()))
            : QueryPlanner.plan(query, source, env);
    target.write(rows);
  }

  /** Each cell goes straight to its column's type, so that no row's types change another's. */
  private static Rows values(QueryBody.Values values, InsertTarget target, Environment env) {
    target.requireWidth(ValuesPlanner.width(values));
    ExpressionAnalyzer expressions = ExpressionAnalyzer.of("VALUES", List.of(), env);
    List<List<Expression>> columns = new ArrayList<>();
    for (Column column : target.columns()) {
      List<Expression> cells = new ArrayList<>(values.rows().size());
      for (List<Expr> row : values.rows()) {
        Expr cell = row.get(columns.size());
        Expression value =
            isDefault(cell) ? target.constraints().defaultOf(column) : expressions.analyze(cell);
        cells.add(Errors.at(cell, () -> TableWrites.convert(value, column, env)));
      }
      columns.add(cells);
    }
    return ValuesPlanner.rows(columns, List.of(), env);
  }

  static boolean isDefault(Expr cell) {
    return cell instanceof Expr.Name(Identifier name)
        && !name.quoted()
        && name.name().equals("default");
  }

  private void intoDirectory(Insert.IntoDirectory target, Rows rows, Environment env) {
    List<Column> columns = new ArrayList<>();
    Map<String, Expression> values = new HashMap<>();
    for (Symbol symbol : rows.symbols()) {
      Type type = symbol.type() == Primitive.VOID ? Primitive.STRING : symbol.type();
      columns.add(new Column("_col" + columns.size(), type));
      values.put(columns.getLast().name(), symbol);
    }
    Table table = directories.apply(target, columns);
    Sink.Write sink = new Sink.Write(table, Sink.Write.Kind.OVERWRITE_DIRECTORY, List.of());
    TableWrites.plan(rows, values, sink, Constraints.none(env), env);
  }
}
