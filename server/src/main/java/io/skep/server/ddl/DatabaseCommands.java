package io.skep.server.ddl;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.catalog.Table;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.DatabaseStatement;
import io.skep.server.access.AccessCommands;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.Change;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** CREATE, ALTER and DROP DATABASE. */
public final class DatabaseCommands {
  private DatabaseCommands() {}

  public static Command compile(DatabaseStatement statement, StatementContext context) {
    String name = statement.name().name();
    return switch (statement) {
      case DatabaseStatement.Create create -> create(create, context);
      case DatabaseStatement.Drop drop -> drop(drop, context);
      case DatabaseStatement.SetProperties set ->
          alter(
              name,
              context,
              database ->
                  database.withProperties(
                      Definitions.merged(database.properties(), set.properties())));
      case DatabaseStatement.SetOwner set ->
          alter(name, context, database -> database.withOwner(AccessCommands.grantee(set.owner())));
      case DatabaseStatement.SetLocation set -> {
        String location = Definitions.location(set.location(), context);
        yield alter(name, context, database -> database.withLocation(location));
      }
    };
  }

  private static Command create(DatabaseStatement.Create create, StatementContext context) {
    String name = create.name().name();
    String written = create.location() != null ? create.location() : create.managedLocation();
    String location =
        written != null
            ? Definitions.location(written, context)
            : context.warehouse().databaseLocation(name).text();
    if (create.location() != null && create.managedLocation() != null) {
      context
          .task()
          .log()
          .accept(
              "MANAGEDLOCATION has no effect beside LOCATION, which holds the managed tables too");
    }
    Database database =
        new Database(
            name, create.comment(), location, context.session().user(), create.properties());
    return change(
        name,
        context,
        change -> {
          if (change.catalog().findDatabase(name).isEmpty()) {
            Definitions.checkDirectory(location, context.services().files());
            change.createDatabase(database);
          } else if (!create.ifNotExists()) {
            throw new SkepException(
                ErrorCode.ALREADY_EXISTS, "Database " + name + " already exists");
          }
        });
  }

  private static Command drop(DatabaseStatement.Drop drop, StatementContext context) {
    String name = drop.name().name();
    if (!drop.ifExists()) {
      context.catalog().permanent().database(name);
    }
    if (name.equals(Database.DEFAULT_NAME)) {
      throw Definitions.refused("Can not drop default database");
    }
    return change(
        name,
        context,
        change ->
            change
                .catalog()
                .findDatabase(name)
                .ifPresent(database -> drop(database, drop.cascade(), change)));
  }

  private static void drop(Database database, boolean cascade, Change change) {
    List<Table> tables = change.catalog().tables(database.name());
    List<StoredFunction> functions = change.catalog().functions(database.name());
    if (!cascade && !(tables.isEmpty() && functions.isEmpty())) {
      throw Definitions.refused(
          "Database %s is not empty. One or more %s exist. CASCADE drops them too"
              .formatted(database.name(), tables.isEmpty() ? "functions" : "tables"));
    }
    tables.forEach(table -> change.dropTable(table, false));
    functions.forEach(
        function ->
            change.apply(new CatalogChange.DropFunction(function.database(), function.name())));
    change.dropDatabase(database);
  }

  private static Command alter(
      String name, StatementContext context, UnaryOperator<Database> alteration) {
    context.catalog().permanent().database(name);
    return change(
        name,
        context,
        change ->
            change.apply(
                new CatalogChange.AlterDatabase(
                    alteration.apply(change.catalog().database(name)))));
  }

  private static Command change(String name, StatementContext context, Consumer<Change> planner) {
    return Commands.action(
        task ->
            context.warehouse().changeDatabase(context.catalog().permanent(), name, task, planner));
  }
}
