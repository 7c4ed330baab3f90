package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.FunctionStatement;
import io.skep.hiveql.syntax.Insert;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.RowChange;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Analyzes statements and parts of them. Each call stands alone and changes nothing. */
public final class Analyzer {
  private final AnalysisContext context;

  public Analyzer(AnalysisContext context) {
    this.context = context;
  }

  /** Plans a query whose rows go to the client. */
  public Analysis query(Query query) {
    return analyze(
        env -> {
          Rows rows = QueryPlanner.plan(query, env);
          List<Column> columns =
              ColumnNames.ofResult(rows.fields(), env.setting(AnalyzerSettings.QUALIFIED_NAMES));
          env.planning().fragments().add(rows, rows.symbols(), new Sink.Results(columns));
          return env.planning().finish(columns);
        });
  }

  /**
   * Plans an INSERT. The plan has one writing fragment for each branch, in order.
   *
   * @param directories describes a directory as a table with the given columns
   */
  public Analysis insert(
      Insert insert, BiFunction<Insert.IntoDirectory, List<Column>, Table> directories) {
    return analyze(
        env -> {
          new InsertPlanner(env, directories).plan(insert);
          return env.planning().finish(List.of());
        });
  }

  /** Plans an INSERT of every row of a table that the catalog does not have. */
  public Analysis load(Table source, Insert.IntoTable target) {
    return analyze(
        env -> {
          Rows rows = RelationPlanner.scan(source, env);
          new InsertTarget(target, env)
              .write(rows.with(rows.fields().subList(0, source.allColumns().size())));
          return env.planning().finish(List.of());
        });
  }

  /** Plans UPDATE, DELETE or MERGE. The plan has one writing fragment. */
  public Analysis rowChange(RowChange statement) {
    return analyze(
        env -> {
          new RowChangePlanner(statement, env).plan(statement);
          return env.planning().finish(List.of());
        });
  }

  /**
   * Plans CREATE TABLE AS SELECT.
   *
   * @param table makes the table from the query's columns. Its data and partition columns are
   *     matched with those by name
   */
  public Analysis createTableAs(Query query, Function<List<Column>, Table> table) {
    return analyze(
        env -> {
          InsertPlanner.createTable(QueryPlanner.plan(query, env), table, env);
          return env.planning().finish(List.of());
        });
  }

  /**
   * Checks a view's query and expands its text.
   *
   * @param columnNames the names that the view gives to the query's columns; empty for their own
   */
  public ViewDefinition view(String queryText, TableName name, List<String> columnNames) {
    return analyze(env -> Views.define(queryText, name, columnNames, env));
  }

  /** The value of an expression that uses no columns. */
  public Literal constant(Expr expression) {
    return analyze(env -> Literals.constant(expression, env));
  }

  /** The text that the metastore holds for a partition column's value. */
  public String partitionValue(Expr value, Column column) {
    return analyze(env -> PartitionValues.constant(value, column, env));
  }

  /** Checks an expression over these columns, as for a constraint, and gives its type. */
  public Type typeOf(Expr expression, List<Column> columns) {
    return analyze(
        env -> {
          List<Field> fields =
              columns.stream()
                  .map(column -> Field.of(column.name(), env.symbol(column.name(), column.type())))
                  .toList();
          return ExpressionAnalyzer.of("a constraint", fields, env).analyze(expression).type();
        });
  }

  /** Checks a macro, and makes the function that stands for it. */
  public FunctionDefinition macro(FunctionStatement.CreateMacro macro) {
    return Macro.define(macro, context);
  }

  private <T> T analyze(Function<Environment, T> analysis) {
    try {
      return analysis.apply(Environment.of(context));
    } catch (StackOverflowError _) {
      // Views, macros and joins can stack up beyond what the limits on each of them foresee.
      throw new SkepException(ErrorCode.LIMIT_EXCEEDED, "The statement is nested too deeply");
    }
  }
}
