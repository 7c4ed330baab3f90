package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.comment;
import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.keyword;
import static io.skep.hiveql.parse.Terminals.location;
import static io.skep.hiveql.parse.Terminals.names;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.optionalString;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.principal;
import static io.skep.hiveql.parse.Terminals.properties;
import static io.skep.hiveql.parse.Terminals.qualifiedName;
import static io.skep.hiveql.parse.Terminals.smallCount;
import static io.skep.hiveql.parse.Terminals.span;
import static io.skep.hiveql.parse.Terminals.string;

import io.skep.core.catalog.StoredFunction;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.SourcePosition;
import io.skep.hiveql.grammar.HiveQlParser.AddConstraintContext;
import io.skep.hiveql.grammar.HiveQlParser.AddPartitionsContext;
import io.skep.hiveql.grammar.HiveQlParser.AlterDatabaseContext;
import io.skep.hiveql.grammar.HiveQlParser.AlterTableContext;
import io.skep.hiveql.grammar.HiveQlParser.AlterationContext;
import io.skep.hiveql.grammar.HiveQlParser.AnalyzeContext;
import io.skep.hiveql.grammar.HiveQlParser.ChangeColumnContext;
import io.skep.hiveql.grammar.HiveQlParser.CreateDatabaseContext;
import io.skep.hiveql.grammar.HiveQlParser.CreateFunctionContext;
import io.skep.hiveql.grammar.HiveQlParser.CreateMacroContext;
import io.skep.hiveql.grammar.HiveQlParser.CreateTableContext;
import io.skep.hiveql.grammar.HiveQlParser.CreateViewContext;
import io.skep.hiveql.grammar.HiveQlParser.DefinitionContext;
import io.skep.hiveql.grammar.HiveQlParser.DropColumnContext;
import io.skep.hiveql.grammar.HiveQlParser.DropConstraintContext;
import io.skep.hiveql.grammar.HiveQlParser.DropDatabaseContext;
import io.skep.hiveql.grammar.HiveQlParser.DropFunctionContext;
import io.skep.hiveql.grammar.HiveQlParser.DropMacroContext;
import io.skep.hiveql.grammar.HiveQlParser.DropPartitionsContext;
import io.skep.hiveql.grammar.HiveQlParser.DropTableContext;
import io.skep.hiveql.grammar.HiveQlParser.ExchangePartitionsContext;
import io.skep.hiveql.grammar.HiveQlParser.MaintainTableContext;
import io.skep.hiveql.grammar.HiveQlParser.MaintenanceContext;
import io.skep.hiveql.grammar.HiveQlParser.NotSortedContext;
import io.skep.hiveql.grammar.HiveQlParser.PartitionColumnContext;
import io.skep.hiveql.grammar.HiveQlParser.RedefineViewContext;
import io.skep.hiveql.grammar.HiveQlParser.ReloadContext;
import io.skep.hiveql.grammar.HiveQlParser.RenameContext;
import io.skep.hiveql.grammar.HiveQlParser.RenamePartitionContext;
import io.skep.hiveql.grammar.HiveQlParser.ResourceContext;
import io.skep.hiveql.grammar.HiveQlParser.SetBucketCountContext;
import io.skep.hiveql.grammar.HiveQlParser.SetBucketingContext;
import io.skep.hiveql.grammar.HiveQlParser.SetColumnsContext;
import io.skep.hiveql.grammar.HiveQlParser.SetFileFormatContext;
import io.skep.hiveql.grammar.HiveQlParser.SetLocationContext;
import io.skep.hiveql.grammar.HiveQlParser.SetOwnerContext;
import io.skep.hiveql.grammar.HiveQlParser.SetPropertiesContext;
import io.skep.hiveql.grammar.HiveQlParser.SetSerdeContext;
import io.skep.hiveql.grammar.HiveQlParser.SetSkewContext;
import io.skep.hiveql.grammar.HiveQlParser.TouchContext;
import io.skep.hiveql.grammar.HiveQlParser.UnsetPropertiesContext;
import io.skep.hiveql.grammar.HiveQlParser.UpdateColumnsContext;
import io.skep.hiveql.grammar.HiveQlParser.UpdateStatisticsContext;
import io.skep.hiveql.syntax.AlterTable;
import io.skep.hiveql.syntax.Analyze;
import io.skep.hiveql.syntax.ColumnDefinition;
import io.skep.hiveql.syntax.ConstraintDefinition;
import io.skep.hiveql.syntax.CreateView;
import io.skep.hiveql.syntax.DatabaseStatement;
import io.skep.hiveql.syntax.DropTable;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.hiveql.syntax.FunctionStatement;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.PartitionSpec;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.hiveql.syntax.Statement;
import io.skep.hiveql.syntax.TransactionStatement;
import java.util.List;
import java.util.Map;

/** Builds CREATE, ALTER, DROP and ANALYZE. */
final class DefinitionBuilder {
  private final String text;
  private final QueryBuilder queries;
  private final ExpressionBuilder expressions;
  private final TableBuilder tables;

  DefinitionBuilder(String text, QueryBuilder queries) {
    this.text = text;
    this.queries = queries;
    this.expressions = queries.expressions();
    this.tables = new TableBuilder(text, queries);
  }

  Statement build(DefinitionContext context) {
    SourcePosition at = position(context);
    return switch (context) {
      case CreateDatabaseContext create ->
          new DatabaseStatement.Create(
              at,
              identifier(create.identifier()),
              create.ifNotExists() != null,
              comment(create.comment()),
              location(create.location()),
              optionalString(create.managed),
              properties(create.properties()));
      case DropDatabaseContext drop ->
          new DatabaseStatement.Drop(
              at, identifier(drop.identifier()), drop.ifExists() != null, drop.CASCADE() != null);
      case AlterDatabaseContext alter -> alterDatabase(alter);
      case CreateTableContext create -> tables.createTable(create);
      case CreateViewContext create -> createView(create);
      case RedefineViewContext alter ->
          new CreateView(
              at,
              qualifiedName(alter.qualifiedName()),
              CreateView.Mode.ALTER,
              List.of(),
              null,
              List.of(),
              Map.of(),
              queries.query(alter.query()),
              span(alter.query()).of(text));
      case AlterTableContext alter ->
          new AlterTable(
              at,
              qualifiedName(alter.qualifiedName()),
              alter.VIEW() != null,
              expressions.partition(
                  alter.alteration() instanceof TouchContext touch && touch.partitionSpec() != null
                      ? touch.partitionSpec()
                      : alter.partitionSpec()),
              action(alter.alteration()));
      case MaintainTableContext maintain -> maintain(maintain);
      case DropTableContext drop ->
          new DropTable(
              at,
              qualifiedName(drop.qualifiedName()),
              drop.VIEW() != null,
              drop.ifExists() != null,
              drop.PURGE() != null);
      case AnalyzeContext analyze ->
          new Analyze(
              at,
              qualifiedName(analyze.qualifiedName()),
              expressions.partition(analyze.partitionSpec()),
              analyze.NOSCAN() != null,
              analyze.COLUMNS() != null,
              each(analyze.identifier(), Terminals::identifier));
      case CreateFunctionContext create ->
          new FunctionStatement.CreateFunction(
              at,
              qualifiedName(create.qualifiedName()),
              create.TEMPORARY() != null,
              string(create.STRING()),
              each(create.resource(), DefinitionBuilder::resource));
      case DropFunctionContext drop ->
          new FunctionStatement.DropFunction(
              at,
              qualifiedName(drop.qualifiedName()),
              drop.TEMPORARY() != null,
              drop.ifExists() != null);
      case CreateMacroContext create ->
          new FunctionStatement.CreateMacro(
              at,
              identifier(create.identifier()),
              each(create.columnDefinition(), TypeBuilder::column),
              expressions.build(create.expression()));
      case DropMacroContext drop ->
          new FunctionStatement.DropMacro(
              at, identifier(drop.identifier()), drop.ifExists() != null);
      case ReloadContext _ -> new FunctionStatement.Reload(at);
      default -> throw new AssertionError(context.getClass());
    };
  }

  private static StoredFunction.Resource resource(ResourceContext context) {
    return new StoredFunction.Resource(
        StoredFunction.ResourceKind.valueOf(keyword(context.kind)), string(context.STRING()));
  }

  private static Statement alterDatabase(AlterDatabaseContext context) {
    SourcePosition at = position(context);
    Identifier name = identifier(context.identifier());
    if (context.properties() != null) {
      return new DatabaseStatement.SetProperties(at, name, properties(context.properties()));
    }
    if (context.principal() != null) {
      return new DatabaseStatement.SetOwner(at, name, principal(context.principal()));
    }
    // A database has one location, below which its managed tables are made.
    return new DatabaseStatement.SetLocation(
        at,
        name,
        string(context.location() != null ? context.location().STRING() : context.STRING()));
  }

  private Statement createView(CreateViewContext context) {
    CreateView.Mode mode =
        context.ifNotExists() != null ? CreateView.Mode.IF_NOT_EXISTS : CreateView.Mode.CREATE;
    if (context.REPLACE() != null) {
      if (context.ifNotExists() != null) {
        throw SyntaxErrors.at(
            context.ifNotExists().getStart(), "OR REPLACE cannot stand with IF NOT EXISTS");
      }
      mode = CreateView.Mode.OR_REPLACE;
    }
    return new CreateView(
        position(context),
        qualifiedName(context.qualifiedName()),
        mode,
        each(
            context.viewColumn(),
            column ->
                new CreateView.ViewColumn(
                    identifier(column.identifier()), comment(column.comment()))),
        comment(context.comment()),
        names(context.names()),
        properties(context.properties()),
        queries.query(context.query()),
        span(context.query()).of(text));
  }

  private Statement maintain(MaintainTableContext context) {
    SourcePosition at = position(context);
    QualifiedName table = qualifiedName(context.qualifiedName());
    PartitionSpec partition = expressions.partition(context.partitionSpec());
    MaintenanceContext action = context.maintenance();
    if (action.CONCATENATE() != null) {
      return new FileStatement.Concatenate(at, table, partition);
    }
    if (action.RECOVER() != null) {
      return new FileStatement.CheckPartitions(at, table, partition, true, true, false);
    }
    return new TransactionStatement.Compact(
        at,
        table,
        partition,
        string(action.STRING()),
        action.WAIT() != null,
        properties(action.properties()));
  }

  private AlterTable.Action action(AlterationContext context) {
    return switch (context) {
      case RenamePartitionContext rename ->
          new AlterTable.RenamePartition(expressions.partition(rename.partitionSpec()));
      case RenameContext rename -> new AlterTable.Rename(qualifiedName(rename.qualifiedName()));
      case SetPropertiesContext set -> new AlterTable.SetProperties(properties(set.properties()));
      case UnsetPropertiesContext unset -> {
        List<String> keys = each(unset.properties().property(), property -> string(property.key));
        yield unset.TBLPROPERTIES() != null
            ? new AlterTable.UnsetProperties(keys, unset.ifExists() != null)
            : new AlterTable.UnsetSerdeProperties(keys);
      }
      case SetOwnerContext set -> new AlterTable.SetOwner(principal(set.principal()));
      case AddConstraintContext add ->
          new AlterTable.AddConstraint(tables.constraint(add.tableConstraint()));
      case DropConstraintContext drop ->
          new AlterTable.DropConstraint(identifier(drop.identifier()));
      case SetSkewContext set -> new AlterTable.SetSkew(optional(set.skew(), tables::skew));
      case UpdateStatisticsContext update ->
          new AlterTable.UpdateStatistics(
              optional(update.identifier(), Terminals::identifier),
              properties(update.properties()));
      case TouchContext _ -> new AlterTable.Touch();
      case SetColumnsContext set -> setColumns(set);
      case ChangeColumnContext change ->
          new AlterTable.ChangeColumn(
              identifier(change.old),
              TableBuilder.column(change.constrainedColumn()),
              tables.constraints(change.constrainedColumn()),
              change.FIRST() != null,
              optional(change.after, Terminals::identifier),
              change.CASCADE() != null);
      case DropColumnContext drop ->
          new AlterTable.DropColumn(
              identifier(drop.identifier()), drop.ifExists() != null, drop.CASCADE() != null);
      case UpdateColumnsContext update -> new AlterTable.UpdateColumns(update.CASCADE() != null);
      case PartitionColumnContext change ->
          new AlterTable.ChangePartitionColumn(TypeBuilder.column(change.columnDefinition()));
      case SetSerdeContext set ->
          new AlterTable.SetSerde(
              optional(set.STRING(), Terminals::string), properties(set.properties()));
      case SetFileFormatContext set ->
          new AlterTable.SetFileFormat(FormatBuilder.fileFormat(set.fileFormat()));
      case SetLocationContext set -> new AlterTable.SetLocation(string(set.location().STRING()));
      case SetBucketingContext set ->
          new AlterTable.SetBucketing(optional(set.bucketing(), TableBuilder::bucketing));
      case SetBucketCountContext set ->
          new AlterTable.SetBucketCount(smallCount(set.INTEGER().getSymbol()));
      case NotSortedContext _ -> new AlterTable.NotSorted();
      case AddPartitionsContext add ->
          new AlterTable.AddPartitions(
              each(
                  add.newPartition(),
                  entry ->
                      new AlterTable.NewPartition(
                          expressions.partition(entry.partitionSpec()),
                          location(entry.location()))),
              add.ifNotExists() != null);
      case DropPartitionsContext drop ->
          new AlterTable.DropPartitions(
              each(drop.partitionSpec(), expressions::partition),
              drop.ifExists() != null,
              drop.PURGE() != null);
      case ExchangePartitionsContext exchange ->
          new AlterTable.ExchangePartitions(
              expressions.partition(exchange.partitionSpec()),
              qualifiedName(exchange.qualifiedName()));
      default -> throw new AssertionError(context.getClass());
    };
  }

  private AlterTable.Action setColumns(SetColumnsContext context) {
    List<ColumnDefinition> columns = TableBuilder.columns(context.tableElements());
    List<ConstraintDefinition> constraints = tables.constraints(context.tableElements());
    boolean cascade = context.CASCADE() != null;
    if (context.ADD() != null) {
      return new AlterTable.AddColumns(columns, constraints, cascade);
    }
    if (!constraints.isEmpty()) {
      throw new SkepException(
          ErrorCode.SYNTAX_ERROR,
          constraints.getFirst().position(),
          "REPLACE COLUMNS takes no constraints");
    }
    return new AlterTable.ReplaceColumns(columns, cascade);
  }
}
