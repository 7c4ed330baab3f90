package io.skep.server;

import io.skep.core.catalog.Catalog;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.hiveql.analyzer.AnalysisContext;
import io.skep.hiveql.analyzer.Analyzer;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.parse.SqlParser;
import io.skep.hiveql.syntax.KillQuery;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.SessionStatement;
import io.skep.server.command.Command;
import io.skep.server.operation.KillQueryCommand;
import io.skep.server.query.PlanRunner;
import io.skep.server.query.QueryCommand;
import io.skep.server.session.Session;
import io.skep.server.session.SessionCommands;
import java.time.Instant;

/** Compiles queries and a session's own statements. */
record QueryCompiler(Services services) {
  Command compile(String sql, Session session, TaskContext task) {
    Catalog catalog = services.metastore().catalog();
    return switch (SqlParser.parse(sql)) {
      case SessionStatement statement -> SessionCommands.compile(statement, session, services);
      case KillQuery kill -> KillQueryCommand.compile(kill, session, services);
      case Query query -> {
        BindContext bind =
            new BindContext(
                task.settings(),
                session.user(),
                session.database(),
                task.queryId(),
                Instant.now(),
                services.engine());
        Analyzer analyzer =
            new Analyzer(
                new AnalysisContext(
                    catalog,
                    FunctionCatalog.builtIn(),
                    bind,
                    (_, _, _) -> {
                      throw unsupported();
                    }));
        yield new QueryCommand(analyzer.query(query), new PlanRunner(services, catalog));
      }
      default -> throw unsupported();
    };
  }

  private static SkepException unsupported() {
    return new SkepException(ErrorCode.NOT_SUPPORTED, "This kind of statement is not supported");
  }
}
