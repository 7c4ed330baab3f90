package io.skep.server.access;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.BatchSink;
import io.skep.hiveql.analyzer.Analysis;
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
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.ResourceStatement;
import io.skep.hiveql.syntax.RowChange;
import io.skep.hiveql.syntax.RowFormat;
import io.skep.hiveql.syntax.SessionStatement;
import io.skep.hiveql.syntax.Show;
import io.skep.hiveql.syntax.Statement;
import io.skep.hiveql.syntax.TransactionStatement;
import io.skep.server.command.Command;
import io.skep.server.command.StatementContext;
import io.skep.server.query.PlannedCommand;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says what each statement needs, and refuses one whose user lacks it. */
public final class Guard {
  private static final String SCHEMA_URL = "avro.schema.url";

  private final StatementContext context;
  private final Rights rights;
  private final LocationGuard locations;
  private final TableGuard tables;

  private Guard(StatementContext context, Rights rights) {
    this.context = context;
    this.rights = rights;
    locations = new LocationGuard(rights, context);
    tables = new TableGuard(rights, context, locations);
  }

  /** Compiles a statement, if its user may run it. */
  public static Command compile(
      Statement statement, StatementContext context, Supplier<Command> compiler) {
    if (!AccessSettings.guardsServer(context.services().settings())) {
      return compiler.get();
    }
    Guard guard = new Guard(context, context.rights());
    // First, since compiling may already look at the files that the statement names.
    guard.check(statement);
    Command command = compiler.get();
    if (command instanceof PlannedCommand planned) {
      guard.check(planned.analysis());
    }
    return command;
  }

  /** Checks again as the command starts: while it was queued, a name may have changed hands. */
  public static Command checkedAgain(
      Statement statement, StatementContext context, Command command) {
    if (!AccessSettings.guardsServer(context.services().settings())) {
      return command;
    }
    return new Command() {
      @Override
      public List<Column> columns() {
        return command.columns();
      }

      @Override
      public long run(TaskContext task, BatchSink results) {
        Guard guard = new Guard(context, Rights.of(context.session(), context.services()));
        guard.check(statement);
        if (command instanceof PlannedCommand planned) {
          guard.check(planned.analysis());
        }
        return command.run(task, results);
      }
    };
  }

  private void check(Statement statement) {
    switch (statement) {
      // What a query reads is known once it is analyzed, and the rest check their own rights.
      case Query _, Explain _, SessionStatement _, KillQuery _, AccessStatement _ -> {}
      case Insert insert -> insert.branches().forEach(branch -> checkTarget(branch.target()));
      case RowChange change -> checkRowChange(change);
      case DatabaseStatement database -> checkDatabase(database);
      case CreateTable create -> checkCreate(create);
      case CreateView view -> checkView(view);
      case DropTable drop -> tables.requireOwner(drop.name());
      case AlterTable alter -> checkAlter(alter);
      case Analyze analyze -> tables.require(analyze.table(), Privilege.SELECT, Privilege.INSERT);
      case FileStatement files -> checkFiles(files);
      case Show show -> checkShow(show);
      case Describe.OfTable describe -> tables.require(describe.name(), Privilege.SELECT);
      case Describe.OfDatabase describe -> tables.requireVisible(describe.name());
      case Describe.OfFunction _ -> {}
      case TransactionStatement transaction -> checkTransaction(transaction);
      // A macro could stand in for a function in another's view.
      case FunctionStatement _ -> rights.requireExecute("Managing functions and macros");
      case ResourceStatement resource -> {
        if (resource.verb() == ResourceStatement.Verb.ADD) {
          rights.requireExecute("ADD " + resource.kind());
        }
      }
    }
  }

  private void check(Analysis analysis) {
    tables.requireReadable(analysis.inputs());
    // A query may override a table's properties.
    Set<Table> asStored =
        analysis.inputs().stream().map(Analysis.Input::table).collect(Collectors.toSet());
    analysis.plan().scans().stream()
        .filter(scan -> !asStored.contains(scan.table()))
        .forEach(scan -> checkProperties(scan.table().properties()));
  }

  private void checkTarget(Insert.Target target) {
    switch (target) {
      case Insert.IntoTable into -> checkWrite(into.table(), into.overwrite());
      case Insert.IntoDirectory into -> {
        locations.require(Privilege.INSERT, into.path(), into.local());
        checkRowFormat(into.rowFormat());
      }
    }
  }

  private void checkWrite(QualifiedName table, boolean overwrite) {
    tables.require(table, Privilege.INSERT);
    if (overwrite) {
      tables.require(table, Privilege.DELETE);
    }
  }

  private void checkRowChange(RowChange change) {
    tables.require(change.table(), Privilege.SELECT);
    switch (change) {
      case RowChange.Update _ -> tables.require(change.table(), Privilege.UPDATE);
      case RowChange.Delete _ -> tables.require(change.table(), Privilege.DELETE);
      case RowChange.Merge merge -> {
        for (RowChange.MergeClause clause : merge.clauses()) {
          tables.require(
              change.table(),
              switch (clause) {
                case RowChange.MatchedUpdate _ -> Privilege.UPDATE;
                case RowChange.MatchedDelete _ -> Privilege.DELETE;
                case RowChange.UnmatchedInsert _ -> Privilege.INSERT;
              });
        }
      }
    }
  }

  private void checkDatabase(DatabaseStatement statement) {
    switch (statement) {
      case DatabaseStatement.Create create -> {
        String name = create.name().name();
        if (context.catalog().permanent().findDatabase(name).isPresent()) {
          return;
        }
        if (context.catalog().findDatabase(name).isPresent()) {
          rights.requireAdmin("Replacing " + name);
        }
        checkLocation(create.location());
        checkLocation(create.managedLocation());
        if (create.location() == null && create.managedLocation() == null) {
          locations.requireVacant(context.warehouse().databaseLocation(name), false);
        }
      }
      case DatabaseStatement.Drop _, DatabaseStatement.SetProperties _ ->
          tables.requireOwner(statement.name());
      case DatabaseStatement.SetOwner _ -> rights.requireAdmin("Changing an owner");
      case DatabaseStatement.SetLocation set -> {
        tables.requireOwner(set.name());
        checkLocation(set.location());
      }
    }
  }

  private void checkCreate(CreateTable create) {
    if (!create.temporary()) {
      tables.requireCreate(create.name(), create.location() == null);
    }
    checkLocation(create.location());
    checkProperties(create.properties());
    checkRowFormat(create.rowFormat());
    if (create.like() != null) {
      tables.require(create.like(), Privilege.SELECT);
    }
  }

  private void checkView(CreateView view) {
    if (view.mode() != CreateView.Mode.ALTER) {
      tables.requireCreate(view.name(), false);
    }
    if (view.mode() == CreateView.Mode.ALTER || view.mode() == CreateView.Mode.OR_REPLACE) {
      tables.requireViewOwner(view.name());
    }
    tables.requireReadable(context.analyzer().query(view.query()).inputs());
  }

  private void checkAlter(AlterTable alter) {
    switch (alter.action()) {
      case AlterTable.AddPartitions add
          when add.partitions().stream().allMatch(partition -> partition.location() == null) ->
          tables.require(alter.name(), Privilege.INSERT);
      case AlterTable.DropPartitions _ -> tables.require(alter.name(), Privilege.DELETE);
      default -> tables.requireOwner(alter.name());
    }
    switch (alter.action()) {
      // A view runs with its owner's rights, so giving one away would be taking theirs.
      case AlterTable.SetOwner _ -> rights.requireAdmin("Changing an owner");
      case AlterTable.Rename rename -> {
        if (!context.catalog().isTemporary(context.resolve(alter.name()))) {
          tables.requireCreate(rename.newName(), !alter.view());
        }
      }
      case AlterTable.SetLocation set -> checkLocation(set.location());
      case AlterTable.AddPartitions add ->
          add.partitions().forEach(partition -> checkLocation(partition.location()));
      case AlterTable.ExchangePartitions exchange -> tables.requireOwner(exchange.source());
      case AlterTable.SetProperties set -> checkProperties(set.properties());
      case AlterTable.SetSerde set -> checkProperties(set.properties());
      default -> {}
    }
  }

  private void checkFiles(FileStatement statement) {
    switch (statement) {
      case FileStatement.Load load -> {
        checkWrite(load.table(), load.overwrite());
        // Without LOCAL the files are moved, not copied.
        locations.requireMatches(
            load.local() ? Privilege.SELECT : Privilege.INSERT, load.path(), load.local());
      }
      case FileStatement.Truncate truncate -> tables.requireOwner(truncate.table());
      case FileStatement.CheckPartitions check -> tables.requireOwner(check.table());
      case FileStatement.Concatenate concatenate -> tables.requireOwner(concatenate.table());
      case FileStatement.Export export -> {
        tables.require(export.table(), Privilege.SELECT);
        checkLocation(export.path());
      }
      case FileStatement.Import _ -> rights.requireAdmin("IMPORT");
      case FileStatement.Dfs _ -> rights.requireExecute("dfs");
    }
  }

  private void checkShow(Show show) {
    switch (show) {
      case Show.Columns columns -> tables.require(columns.table(), Privilege.SELECT);
      case Show.Partitions partitions -> tables.require(partitions.table(), Privilege.SELECT);
      case Show.Properties properties -> tables.require(properties.table(), Privilege.SELECT);
      case Show.TableDefinition definition -> tables.require(definition.table(), Privilege.SELECT);
      case Show.DatabaseDefinition definition -> tables.requireVisible(definition.database());
      // The catalog that these list from is filtered.
      case Show.Databases _, Show.Tables _, Show.Views _, Show.TableStatus _, Show.Functions _ -> {}
    }
  }

  private void checkTransaction(TransactionStatement statement) {
    switch (statement) {
      case TransactionStatement.Start _,
          TransactionStatement.Commit _,
          TransactionStatement.Rollback _,
          TransactionStatement.SetAutocommit _ -> {}
      case TransactionStatement.Compact compact -> tables.requireOwner(compact.table());
      case TransactionStatement.ShowCompactions show -> checkListing(show.table());
      case TransactionStatement.ShowLocks show -> checkListing(show.table());
      case TransactionStatement.ShowTransactions _ -> checkListing(null);
      case TransactionStatement.AbortTransactions _, TransactionStatement.AbortCompactions _ ->
          rights.requireAdmin("ABORT");
    }
  }

  private void checkListing(@Nullable QualifiedName table) {
    if (table != null) {
      tables.require(table, Privilege.SELECT);
    } else if (!rights.ownsEverything()) {
      rights.requireAdmin("Listing the work on every table");
    }
  }

  private void checkLocation(@Nullable String path) {
    if (path != null) {
      locations.require(Privilege.INSERT, path, false);
    }
  }

  private void checkRowFormat(@Nullable RowFormat format) {
    if (format != null) {
      checkProperties(format.properties());
    }
  }

  private void checkProperties(Map<String, String> properties) {
    properties.forEach(
        (key, value) -> {
          if (key.equalsIgnoreCase(SCHEMA_URL) && !value.equals("none")) {
            locations.require(Privilege.SELECT, value, false);
          }
        });
  }
}
