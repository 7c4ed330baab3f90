package io.skep.server.function;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.code.UserCode;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.server.Services;
import io.skep.server.session.Session;
import java.util.Collection;
import java.util.Optional;

/** The metastore's functions. Each is read when it is called, so every server has the latest. */
public record PermanentFunctions(Catalog catalog, Session session, Services services)
    implements FunctionCatalog.Source {
  @Override
  public Optional<FunctionDefinition> find(String name) {
    int dot = name.indexOf('.');
    // As in Hive, a built-in function's bare name is its own.
    if (dot < 0 && FunctionCatalog.builtIn().find(name).isPresent()) {
      return Optional.empty();
    }
    return catalog
        .findFunction(
            dot < 0 ? session.database() : name.substring(0, dot), name.substring(dot + 1))
        .map(this::load);
  }

  FunctionDefinition load(StoredFunction function) {
    UserCode code = SessionResources.of(session).code(function.resources(), services);
    return JavaFunctions.define(fullName(function), function.className(), code, "PERSISTENT");
  }

  @Override
  public Collection<String> names() {
    return catalog.databaseNames().stream()
        .flatMap(database -> catalog.functions(database).stream())
        .map(PermanentFunctions::fullName)
        .toList();
  }

  private static String fullName(StoredFunction function) {
    return function.database() + "." + function.name();
  }
}
