package io.skep.server.function;

import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.server.session.Session;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** One session's temporary functions and macros, which share their names' space. */
public final class TemporaryFunctions implements FunctionCatalog.Source, AutoCloseable {
  private final Map<String, FunctionDefinition> functions = new ConcurrentHashMap<>();

  private TemporaryFunctions() {}

  public static TemporaryFunctions of(Session session) {
    return session.state(TemporaryFunctions.class, TemporaryFunctions::new);
  }

  void put(FunctionDefinition function) {
    functions.put(function.name(), function);
  }

  void remove(String name) {
    functions.remove(name);
  }

  @Override
  public Optional<FunctionDefinition> find(String name) {
    return Optional.ofNullable(functions.get(name));
  }

  @Override
  public Collection<String> names() {
    return List.copyOf(functions.keySet());
  }

  @Override
  public void close() {
    functions.clear();
  }
}
