package io.skep.server.function;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.catalog.StoredFunction.Resource;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.syntax.FunctionStatement;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import java.time.Instant;
import java.util.List;

/** CREATE and DROP of functions and macros. As in Hive, dropping what is not there is no error. */
public final class FunctionCommands {
  private FunctionCommands() {}

  public static Command compile(FunctionStatement statement, StatementContext context) {
    TemporaryFunctions temporary = TemporaryFunctions.of(context.session());
    return switch (statement) {
      case FunctionStatement.CreateMacro create -> {
        FunctionDefinition macro = context.analyzer().macro(create);
        yield Commands.action(_ -> temporary.put(macro.name(), () -> macro));
      }
      case FunctionStatement.DropMacro drop ->
          Commands.action(_ -> temporary.remove(drop.name().name()));
      case FunctionStatement.CreateFunction create ->
          create.temporary() ? createTemporary(create, context) : createPermanent(create, context);
      case FunctionStatement.DropFunction drop when drop.temporary() -> {
        String name = temporaryName(drop.name());
        yield Commands.action(_ -> temporary.remove(name));
      }
      case FunctionStatement.DropFunction drop -> {
        TableName name = context.resolve(drop.name());
        Catalog catalog = context.catalog();
        yield Commands.action(
            _ ->
                catalog
                    .findFunction(name.database(), name.table())
                    .ifPresent(
                        function ->
                            catalog.apply(
                                List.of(
                                    new CatalogChange.DropFunction(
                                        function.database(), function.name())))));
      }
      // Permanent functions are never cached, so there is nothing to bring up to date.
      case FunctionStatement.Reload _ -> Commands.action(_ -> {});
    };
  }

  private static Command createTemporary(
      FunctionStatement.CreateFunction create, StatementContext context) {
    String name = temporaryName(create.name());
    String className = create.className().strip();
    SessionResources resources = SessionResources.of(context.session());
    List<Resource> own = resources(create, context);
    return Commands.action(
        _ -> {
          own.forEach(resource -> resources.add(resource, context.services()));
          JavaFunctions.define(name, className, resources.code(), "TEMPORARY");
          TemporaryFunctions.of(context.session())
              .put(
                  name, () -> JavaFunctions.define(name, className, resources.code(), "TEMPORARY"));
        });
  }

  private static Command createPermanent(
      FunctionStatement.CreateFunction create, StatementContext context) {
    TableName name = context.resolve(create.name());
    Catalog catalog = context.catalog();
    catalog.database(name.database());
    StoredFunction function =
        new StoredFunction(
            name.database(),
            name.table(),
            create.className().strip(),
            resources(create, context),
            context.session().user(),
            Instant.now());
    return Commands.action(
        _ -> {
          new PermanentFunctions(catalog, context.session(), context.services()).load(function);
          catalog.apply(List.of(new CatalogChange.CreateFunction(function)));
        });
  }

  private static List<Resource> resources(
      FunctionStatement.CreateFunction create, StatementContext context) {
    return create.resources().stream()
        .map(
            resource ->
                new Resource(
                    resource.kind(), ResourceCommands.location(resource.location(), context)))
        .toList();
  }

  private static String temporaryName(QualifiedName name) {
    if (name.database() != null) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          name.position(),
          "A temporary function belongs to no database: " + name);
    }
    return name.object().name();
  }
}
