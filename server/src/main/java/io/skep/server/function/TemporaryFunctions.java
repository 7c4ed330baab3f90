package io.skep.server.function;

import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.server.session.Session;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** One session's temporary functions and macros, which share their names' space. */
public final class TemporaryFunctions implements FunctionCatalog.Source, AutoCloseable {
  /** A class is looked up at each call, in the jars that the session has by then. */
  private final Map<String, Supplier<FunctionDefinition>> functions = new ConcurrentHashMap<>();

  private TemporaryFunctions() {}

  public static TemporaryFunctions of(Session session) {
    return session.state(TemporaryFunctions.class, TemporaryFunctions::new);
  }

  void put(String name, Supplier<FunctionDefinition> function) {
    functions.put(name, function);
  }

  void remove(String name) {
    functions.remove(name);
  }

  @Override
  public Optional<FunctionDefinition> find(String name) {
    return Optional.ofNullable(functions.get(name)).map(Supplier::get);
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
