package io.skep.hiveql.analyzer;

import io.skep.core.catalog.TableName;
import io.skep.core.settings.Setting;
import io.skep.core.type.Type;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.parse.SqlParser;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Query;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds a query.
 *
 * @param database where a table's name is looked up if it names none
 * @param outer the clause that the query is a subquery of, whose columns it may use
 * @param views the views that are being expanded, outermost first
 */
record Environment(
    Planning planning,
    String database,
    @Nullable CommonTables commonTables,
    @Nullable ExpressionAnalyzer outer,
    List<TableName> views,
    TextEdits edits) {
  static Environment of(AnalysisContext context) {
    return new Environment(
        new Planning(context), context.bind().database(), null, null, List.of(), TextEdits.NONE);
  }

  Environment with(List<Query.Cte> definitions) {
    return definitions.isEmpty() ? this : withCommonTables(new CommonTables(definitions, this));
  }

  Environment withCommonTables(CommonTables tables) {
    return new Environment(planning, database, tables, outer, views, edits);
  }

  Environment withOuter(@Nullable ExpressionAnalyzer clause) {
    return new Environment(planning, database, commonTables, clause, views, edits);
  }

  Environment withEdits(TextEdits newEdits) {
    return new Environment(planning, database, commonTables, outer, views, newEdits);
  }

  Environment inView(TableName view) {
    List<TableName> path = Stream.concat(views.stream(), Stream.of(view)).toList();
    return new Environment(planning, view.database(), null, null, path, TextEdits.NONE);
  }

  Symbol symbol(String name, Type type) {
    return planning.symbol(name, type);
  }

  Coercions coercions() {
    return planning.coercions();
  }

  BindContext bind() {
    return planning.context().bind();
  }

  <T> T setting(Setting<T> setting) {
    return bind().settings().get(setting);
  }

  /** Binds a built-in, whatever the session has put in its place. */
  Expression call(String function, Expression... arguments) {
    return call(function, List.of(arguments));
  }

  Expression call(String function, List<Expression> arguments) {
    return FunctionCatalog.builtIn().call(function, arguments, bind());
  }

  Query parseQuery(String text) {
    return SqlParser.parseQuery(text);
  }

  Expr parseExpression(String text) {
    return SqlParser.parseExpression(text);
  }
}
