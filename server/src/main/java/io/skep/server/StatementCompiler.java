package io.skep.server;

import io.skep.core.task.TaskContext;
import io.skep.hiveql.analyzer.AnalyzerSettings;
import io.skep.hiveql.parse.SqlParser;
import io.skep.hiveql.parse.StandardQuotes;
import io.skep.hiveql.syntax.AccessStatement;
import io.skep.hiveql.syntax.AlterTable;
import io.skep.hiveql.syntax.Analyze;
import io.skep.hiveql.syntax.CreateTable;
import io.skep.hiveql.syntax.CreateView;
import io.skep.hiveql.syntax.DatabaseStatement;
import io.skep.hiveql.syntax.Describe;
import io.skep.hiveql.syntax.DropTable;
import io.skep.hiveql.syntax.Explain;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.hiveql.syntax.FunctionStatement;
import io.skep.hiveql.syntax.Insert;
import io.skep.hiveql.syntax.KillQuery;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.ResourceStatement;
import io.skep.hiveql.syntax.RowChange;
import io.skep.hiveql.syntax.SessionStatement;
import io.skep.hiveql.syntax.Show;
import io.skep.hiveql.syntax.Statement;
import io.skep.hiveql.syntax.TransactionStatement;
import io.skep.server.access.AccessCommands;
import io.skep.server.access.Guard;
import io.skep.server.command.Command;
import io.skep.server.command.InnerQueries;
import io.skep.server.command.StatementContext;
import io.skep.server.ddl.AlterTableCommand;
import io.skep.server.ddl.AnalyzeCommand;
import io.skep.server.ddl.CreateViewCommand;
import io.skep.server.ddl.DatabaseCommands;
import io.skep.server.ddl.TableCommands;
import io.skep.server.function.ClosingCommand;
import io.skep.server.function.FunctionCommands;
import io.skep.server.function.ResourceCommands;
import io.skep.server.function.SessionResources;
import io.skep.server.operation.KillQueryCommand;
import io.skep.server.query.ExplainCommand;
import io.skep.server.query.QueryCommand;
import io.skep.server.session.Session;
import io.skep.server.session.SessionCommands;
import io.skep.server.show.DescribeCommands;
import io.skep.server.show.ShowCommands;
import io.skep.server.transaction.TransactionCommands;
import io.skep.server.write.WriteCommands;

/** Turns a statement's text into the command that runs it. */
public final class StatementCompiler {
  private final Services services;

  public StatementCompiler(Services services) {
    this.services = services;
  }

  /** Compiles one statement, whose variables have been substituted. */
  public Command compile(String sql, Session session, TaskContext task) {
    boolean standard = task.settings().get(AnalyzerSettings.QUOTED_IDENTIFIERS).equals("standard");
    Statement statement = SqlParser.parse(standard ? StandardQuotes.toBackticks(sql) : sql);
    StatementContext context = new StatementContext(session, services, task);
    return new ClosingCommand(
        Guard.checkedAgain(statement, context, compile(statement, context)),
        SessionResources.of(session));
  }

  private Command compile(Statement statement, StatementContext context) {
    return Guard.compile(statement, context, () -> command(statement, context));
  }

  private Command command(Statement statement, StatementContext context) {
    return switch (statement) {
      case Query query -> new QueryCommand(context.analyzer().query(query), context.runner());
      case Explain explain ->
          ExplainCommand.compile(explain, compile(explain.statement(), context), context.runner());
      case Insert insert -> WriteCommands.insert(insert, context);
      case CreateTable create when create.query() != null ->
          WriteCommands.createTableAs(create, context);
      case FileStatement files -> WriteCommands.files(files, context);
      case RowChange change -> WriteCommands.rowChange(change, context);
      case TransactionStatement transaction -> TransactionCommands.compile(transaction, context);
      case DatabaseStatement database -> DatabaseCommands.compile(database, context);
      case CreateTable create -> TableCommands.create(create, context);
      case DropTable drop -> TableCommands.drop(drop, context);
      case CreateView create -> CreateViewCommand.compile(create, context);
      case AlterTable alter -> AlterTableCommand.compile(alter, context);
      case Analyze analyze -> AnalyzeCommand.compile(analyze, context, queries(context));
      case Show show -> ShowCommands.compile(show, context, queries(context));
      case Describe describe -> DescribeCommands.compile(describe, context);
      case FunctionStatement function -> FunctionCommands.compile(function, context);
      case ResourceStatement resource -> ResourceCommands.compile(resource, context);
      case SessionStatement command ->
          SessionCommands.compile(command, context.session(), services);
      case KillQuery kill -> KillQueryCommand.compile(kill, context.session(), services);
      case AccessStatement access -> AccessCommands.compile(access, context);
    };
  }

  private InnerQueries queries(StatementContext context) {
    return new InnerQueries(query -> compile(query, context));
  }
}
