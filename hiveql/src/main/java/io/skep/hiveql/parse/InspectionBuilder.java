package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.qualifiedName;
import static io.skep.hiveql.parse.Terminals.string;

import io.skep.core.error.SourcePosition;
import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.grammar.HiveQlParser.DescribeDatabaseContext;
import io.skep.hiveql.grammar.HiveQlParser.DescribeFunctionContext;
import io.skep.hiveql.grammar.HiveQlParser.DescribeTableContext;
import io.skep.hiveql.grammar.HiveQlParser.IdentifierContext;
import io.skep.hiveql.grammar.HiveQlParser.InDatabaseContext;
import io.skep.hiveql.grammar.HiveQlParser.InspectionContext;
import io.skep.hiveql.grammar.HiveQlParser.PatternContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowColumnsContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowCreateDatabaseContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowCreateTableContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowDatabasesContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowFunctionsContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowPartitionsContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowPropertiesContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowTableStatusContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowTablesContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowViewsContext;
import io.skep.hiveql.syntax.Describe;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.hiveql.syntax.Show;
import io.skep.hiveql.syntax.Statement;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Builds SHOW and DESCRIBE. */
final class InspectionBuilder {
  private final ExpressionBuilder expressions;

  InspectionBuilder(ExpressionBuilder expressions) {
    this.expressions = expressions;
  }

  Statement build(InspectionContext context) {
    SourcePosition at = position(context);
    return switch (context) {
      case ShowDatabasesContext show ->
          new Show.Databases(at, optional(show.pattern(), InspectionBuilder::pattern));
      case ShowTablesContext show -> {
        if (show.WHERE() != null && !identifier(show.identifier()).name().equals("table_type")) {
          throw SyntaxErrors.at(
              show.identifier().getStart(), "SHOW TABLES can only filter by `table_type`");
        }
        yield new Show.Tables(
            at,
            database(show.inDatabase()),
            optional(show.pattern(), InspectionBuilder::pattern),
            optional(show.STRING(), Terminals::string),
            show.EXTENDED() != null);
      }
      case ShowViewsContext show ->
          new Show.Views(
              at,
              database(show.inDatabase()),
              optional(show.pattern(), InspectionBuilder::pattern),
              show.MATERIALIZED() != null);
      case ShowColumnsContext show -> {
        QualifiedName table = qualifiedName(show.qualifiedName());
        yield new Show.Columns(
            at,
            show.inDatabase() == null
                ? table
                : new QualifiedName(database(show.inDatabase()), table.object()),
            optional(show.pattern(), InspectionBuilder::pattern),
            show.SORTED() != null);
      }
      case ShowPartitionsContext show ->
          new Show.Partitions(
              at,
              qualifiedName(show.qualifiedName()),
              expressions.partition(show.partitionSpec()),
              expressions.where(show.where()),
              expressions.orderBy(show.orderBy()),
              optional(show.limit(), QueryBuilder::limit));
      case ShowTableStatusContext show ->
          new Show.TableStatus(
              at,
              database(show.inDatabase()),
              pattern(show.pattern()),
              expressions.partition(show.partitionSpec()));
      case ShowPropertiesContext show ->
          new Show.Properties(
              at, qualifiedName(show.qualifiedName()), optional(show.STRING(), Terminals::string));
      case ShowCreateTableContext show ->
          new Show.TableDefinition(at, qualifiedName(show.qualifiedName()));
      case ShowCreateDatabaseContext show ->
          new Show.DatabaseDefinition(at, identifier(show.identifier()));
      case ShowFunctionsContext show ->
          new Show.Functions(at, optional(show.pattern(), InspectionBuilder::pattern));
      case DescribeDatabaseContext describe ->
          new Describe.OfDatabase(
              at, identifier(describe.identifier()), describe.EXTENDED() != null);
      case DescribeFunctionContext describe ->
          new Describe.OfFunction(
              at,
              describedFunction(describe).toLowerCase(Locale.ROOT),
              describe.EXTENDED() != null);
      case DescribeTableContext describe -> describeTable(describe);
      default -> throw new AssertionError(context.getClass());
    };
  }

  private static @Nullable Identifier database(@Nullable InDatabaseContext context) {
    return optional(context, Terminals::identifier);
  }

  private static String pattern(PatternContext context) {
    return context.STRING() != null ? string(context.STRING()) : identifier(context).text();
  }

  private static String describedFunction(DescribeFunctionContext context) {
    if (context.symbol == null) {
      return qualifiedName(context.qualifiedName()).toString();
    }
    return context.symbol.getType() == HiveQlParser.STRING
        ? string(context.symbol)
        : context.symbol.getText();
  }

  private Statement describeTable(DescribeTableContext context) {
    Describe.Detail detail = Describe.Detail.PLAIN;
    if (context.EXTENDED() != null) {
      detail = Describe.Detail.EXTENDED;
    } else if (context.FORMATTED() != null) {
      detail = Describe.Detail.FORMATTED;
    }
    List<String> path = List.of();
    if (context.columnPath() != null) {
      path =
          context.columnPath().children.stream()
              .map(
                  step ->
                      step instanceof IdentifierContext name
                          ? identifier(name).name()
                          : step.getText().toLowerCase(Locale.ROOT))
              .filter(step -> !step.equals("."))
              .toList();
    }
    return new Describe.OfTable(
        position(context),
        qualifiedName(context.qualifiedName()),
        detail,
        expressions.partition(context.partitionSpec()),
        path);
  }
}
