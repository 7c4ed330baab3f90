package io.skep.server.ddl;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.settings.CoreSettings;
import io.skep.core.task.TaskContext;
import io.skep.formats.FitCheck;
import io.skep.hiveql.syntax.CreateTable;
import io.skep.hiveql.syntax.DropTable;
import io.skep.server.catalog.SessionCatalog;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.util.List;
import java.util.Set;

/** CREATE TABLE with no query, DROP TABLE and DROP VIEW. */
public final class TableCommands {
  private TableCommands() {}

  public static Command create(CreateTable statement, StatementContext context) {
    TableDefinition definition = new TableDefinition(statement, context);
    Catalog catalog = definition.catalog();
    if (statement.ifNotExists() && !definition.shouldCreate(catalog)) {
      return Commands.action(_ -> {});
    }
    Table table = definition.table();
    List<Constraint> constraints =
        new ConstraintRules(table, context).define(statement.constraints(), List.of());
    return Commands.action(
        task -> {
          if (definition.shouldCreate(catalog)) {
            checkFiles(table, context.services().files(), task);
            context
                .warehouse()
                .change(
                    catalog,
                    Set.of(table.name()),
                    task,
                    change -> {
                      if (definition.shouldCreate(catalog)) {
                        change.createTable(table);
                        if (!constraints.isEmpty()) {
                          change.apply(new CatalogChange.AddConstraints(table.name(), constraints));
                        }
                      }
                    });
          }
        });
  }

  /** Files that are already in a new table's directory become its rows, so they have to fit it. */
  private static void checkFiles(Table table, FileService files, TaskContext task) {
    Definitions.checkDirectory(table.storage().location(), files);
    if (task.settings().get(CoreSettings.STRICT)
        && !table.isPartitioned()
        && !table.isTransactional()) {
      FitCheck.check(
          table,
          table.storage(),
          DataFiles.list(files, files.resolve(table.storage().location())),
          files,
          task);
    }
  }

  /** As in Hive, dropping what is not there is no error, with or without IF EXISTS. */
  public static Command drop(DropTable statement, StatementContext context) {
    TableName name = context.resolve(statement.name());
    SessionCatalog catalog = context.catalog();
    return Commands.action(
        task ->
            context.change(
                Set.of(name),
                task,
                change ->
                    catalog
                        .findTable(name)
                        .ifPresent(
                            table -> {
                              if (statement.view() == (table.kind() == Table.Kind.VIRTUAL_VIEW)) {
                                change.dropTable(
                                    table, statement.purge() || isScratch(table, catalog));
                              } else if (!statement.ifExists()) {
                                throw Definitions.refused(
                                    statement.view()
                                        ? "Cannot drop a base table with DROP VIEW"
                                        : "Cannot drop a view with DROP TABLE");
                              }
                            })));
  }

  /** Whether a table's files would have gone with the session anyway, and so need no trash. */
  private static boolean isScratch(Table table, SessionCatalog catalog) {
    return catalog.isTemporary(table.name())
        && catalog.isTemporaryLocation(new Location(table.storage().location()));
  }
}
