package io.skep.server.command;

import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.hiveql.analyzer.AnalysisContext;
import io.skep.hiveql.analyzer.Analyzer;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.server.Services;
import io.skep.server.access.GuardedFunctions;
import io.skep.server.access.Rights;
import io.skep.server.catalog.SessionCatalog;
import io.skep.server.function.PermanentFunctions;
import io.skep.server.function.TemporaryFunctions;
import io.skep.server.query.PlanRunner;
import io.skep.server.script.ScriptBinding;
import io.skep.server.session.Session;
import io.skep.server.transaction.SessionTransaction;
import io.skep.warehouse.Change;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileService;
import java.time.Instant;
import java.util.Set;
import java.util.function.Consumer;

/** What one statement is compiled in: its session, and that session's view of the catalog. */
public record StatementContext(
    Session session, Services services, TaskContext task, SessionCatalog catalog) {
  public StatementContext(Session session, Services services, TaskContext task) {
    this(session, services, task, SessionCatalog.of(session, services));
  }

  public Settings settings() {
    return task.settings();
  }

  public Rights rights() {
    return catalog.rights();
  }

  public FileService files() {
    return services.files();
  }

  public SessionTransaction transaction() {
    return SessionTransaction.of(session, services);
  }

  public Warehouse warehouse() {
    return services.warehouse();
  }

  /** Changes these tables' files and records as one. The task is the running statement's. */
  public void change(Set<TableName> tables, TaskContext running, Consumer<Change> planner) {
    warehouse().change(catalog, tables, running, planner);
  }

  public TableName resolve(QualifiedName name) {
    return name.resolve(session.database());
  }

  /** The table or view, or Hive's error for a missing one. */
  public Table table(QualifiedName name) {
    try {
      return catalog.table(resolve(name), name.toString());
    } catch (SkepException e) {
      throw e.at(name.position());
    }
  }

  /** The built-in functions, under the metastore's, under the session's own. */
  public FunctionCatalog functions() {
    return FunctionCatalog.builtIn()
        .with(new GuardedFunctions(rights()))
        .with(new PermanentFunctions(catalog, session, services))
        .with(TemporaryFunctions.of(session));
  }

  public PlanRunner runner() {
    return new PlanRunner(services, session, catalog);
  }

  public Analyzer analyzer() {
    BindContext bind =
        new BindContext(
            settings(),
            session.user(),
            session.database(),
            task.queryId(),
            task.cancellation(),
            Instant.now(),
            services.engine());
    return new Analyzer(
        new AnalysisContext(
            catalog,
            functions(),
            bind,
            (transform, inputs, outputs) -> {
              rights().requireExecute("TRANSFORM");
              return new ScriptBinding(session, services, settings())
                  .bind(transform, inputs, outputs);
            }));
  }
}
