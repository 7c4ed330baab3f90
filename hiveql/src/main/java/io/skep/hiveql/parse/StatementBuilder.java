package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.count;
import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.keyword;
import static io.skep.hiveql.parse.Terminals.location;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.optionalString;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.qualifiedName;
import static io.skep.hiveql.parse.Terminals.string;

import io.skep.core.error.SourcePosition;
import io.skep.hiveql.grammar.HiveQlParser.AbortContext;
import io.skep.hiveql.grammar.HiveQlParser.CheckPartitionsContext;
import io.skep.hiveql.grammar.HiveQlParser.ControlStatementContext;
import io.skep.hiveql.grammar.HiveQlParser.DataStatementContext;
import io.skep.hiveql.grammar.HiveQlParser.DefinitionContext;
import io.skep.hiveql.grammar.HiveQlParser.EndTransactionContext;
import io.skep.hiveql.grammar.HiveQlParser.ExplainableContext;
import io.skep.hiveql.grammar.HiveQlParser.ExportTableContext;
import io.skep.hiveql.grammar.HiveQlParser.FileStatementContext;
import io.skep.hiveql.grammar.HiveQlParser.ImportTableContext;
import io.skep.hiveql.grammar.HiveQlParser.InspectionContext;
import io.skep.hiveql.grammar.HiveQlParser.KillQueryContext;
import io.skep.hiveql.grammar.HiveQlParser.LoadContext;
import io.skep.hiveql.grammar.HiveQlParser.PartitionSpecContext;
import io.skep.hiveql.grammar.HiveQlParser.SetAutocommitContext;
import io.skep.hiveql.grammar.HiveQlParser.SetTimeZoneContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowCompactionsContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowConfContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowLocksContext;
import io.skep.hiveql.grammar.HiveQlParser.ShowTransactionsContext;
import io.skep.hiveql.grammar.HiveQlParser.StartTransactionContext;
import io.skep.hiveql.grammar.HiveQlParser.StatementContext;
import io.skep.hiveql.grammar.HiveQlParser.TruncateContext;
import io.skep.hiveql.grammar.HiveQlParser.UseContext;
import io.skep.hiveql.syntax.Explain;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.hiveql.syntax.KillQuery;
import io.skep.hiveql.syntax.PartitionSpec;
import io.skep.hiveql.syntax.SessionStatement;
import io.skep.hiveql.syntax.Statement;
import io.skep.hiveql.syntax.TransactionStatement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds one statement from its parse tree. */
final class StatementBuilder {
  private final String text;
  private final QueryBuilder queries = new QueryBuilder();

  StatementBuilder(String text) {
    this.text = text;
  }

  Statement build(StatementContext context) {
    Statement statement = explainable(context.explainable());
    if (context.EXPLAIN() == null) {
      return statement;
    }
    return new Explain(
        position(context),
        each(context.explainOption(), option -> Explain.Option.valueOf(keyword(option.getStart()))),
        statement);
  }

  private Statement explainable(ExplainableContext context) {
    return switch (context.getChild(0)) {
      case DataStatementContext data -> new DataStatementBuilder(queries).build(data);
      case DefinitionContext definition -> new DefinitionBuilder(text, queries).build(definition);
      case InspectionContext inspection ->
          new InspectionBuilder(queries.expressions()).build(inspection);
      case FileStatementContext file -> file(file);
      case ControlStatementContext control -> control(control);
      default -> AccessBuilder.build(context.accessStatement());
    };
  }

  private PartitionSpec partition(@Nullable PartitionSpecContext context) {
    return queries.expressions().partition(context);
  }

  private Statement file(FileStatementContext context) {
    SourcePosition at = position(context);
    return switch (context) {
      case LoadContext load ->
          new FileStatement.Load(
              at,
              load.LOCAL() != null,
              string(load.path),
              load.OVERWRITE() != null,
              qualifiedName(load.qualifiedName()),
              partition(load.partitionSpec()),
              optionalString(load.input),
              optionalString(load.serde));
      case TruncateContext truncate ->
          new FileStatement.Truncate(
              at,
              qualifiedName(truncate.qualifiedName()),
              partition(truncate.partitionSpec()),
              truncate.FORCE() != null);
      case CheckPartitionsContext check ->
          new FileStatement.CheckPartitions(
              at,
              qualifiedName(check.qualifiedName()),
              partition(check.partitionSpec(0)),
              check.REPAIR() != null,
              check.DROP() == null,
              check.DROP() != null || check.SYNC() != null);
      case ExportTableContext export ->
          new FileStatement.Export(
              at,
              qualifiedName(export.qualifiedName()),
              partition(export.partitionSpec()),
              string(export.STRING()));
      case ImportTableContext table ->
          new FileStatement.Import(
              at,
              table.EXTERNAL() != null,
              optional(table.qualifiedName(), Terminals::qualifiedName),
              partition(table.partitionSpec()),
              string(table.STRING()),
              location(table.location()));
      default -> throw new AssertionError(context.getClass());
    };
  }

  private Statement control(ControlStatementContext context) {
    SourcePosition at = position(context);
    return switch (context) {
      case UseContext use -> new SessionStatement.Use(at, identifier(use.identifier()));
      case SetTimeZoneContext set ->
          new SessionStatement.SetTimeZone(
              at, set.LOCAL() != null ? "LOCAL" : string(set.STRING()));
      case ShowConfContext show -> new SessionStatement.DescribeSetting(at, string(show.STRING()));
      case KillQueryContext kill -> new KillQuery(at, each(kill.STRING(), Terminals::string));
      case StartTransactionContext start ->
          new TransactionStatement.Start(
              at, start.transactionMode().stream().anyMatch(mode -> mode.ONLY() != null));
      case EndTransactionContext end ->
          end.COMMIT() != null
              ? new TransactionStatement.Commit(at)
              : new TransactionStatement.Rollback(at);
      case SetAutocommitContext set ->
          new TransactionStatement.SetAutocommit(at, set.TRUE() != null);
      case ShowTransactionsContext _ -> new TransactionStatement.ShowTransactions(at);
      case AbortContext abort -> {
        List<Long> ids = each(abort.INTEGER(), id -> count(id.getSymbol()));
        yield abort.TRANSACTIONS() != null
            ? new TransactionStatement.AbortTransactions(at, ids)
            : new TransactionStatement.AbortCompactions(at, ids);
      }
      case ShowCompactionsContext show ->
          new TransactionStatement.ShowCompactions(
              at,
              optional(show.identifier(), Terminals::identifier),
              optional(show.qualifiedName(), Terminals::qualifiedName),
              partition(show.partitionSpec()),
              optionalString(show.kind),
              optionalString(show.status));
      case ShowLocksContext show ->
          new TransactionStatement.ShowLocks(
              at,
              optional(show.identifier(), Terminals::identifier),
              optional(show.qualifiedName(), Terminals::qualifiedName),
              partition(show.partitionSpec()));
      default -> throw new AssertionError(context.getClass());
    };
  }
}
