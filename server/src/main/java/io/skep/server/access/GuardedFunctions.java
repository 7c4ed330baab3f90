package io.skep.server.access;

import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.FunctionDefinition;
import java.util.Collection;
import java.util.Optional;

/**
 * Hides the built-ins that run Java code or read files behind ones that first ask for the grant.
 */
public record GuardedFunctions(Rights rights) implements FunctionCatalog.Source {
  @Override
  public Optional<FunctionDefinition> find(String name) {
    if (!names().contains(name)) {
      return Optional.empty();
    }
    FunctionDefinition.Scalar guarded =
        (arguments, context) -> {
          rights.requireExecute(name);
          return FunctionCatalog.builtIn().call(name, arguments, context);
        };
    FunctionDefinition builtIn = FunctionCatalog.builtIn().get(name);
    return Optional.of(new FunctionDefinition(builtIn.name(), builtIn.help(), guarded));
  }

  @Override
  public Collection<String> names() {
    return FunctionCatalog.privilegedNames();
  }
}
