package io.skep.engine.spark.catalog;

import static java.util.Objects.requireNonNull;

import io.skep.engine.spark.ship.Shipper;
import io.skep.hiveql.plan.ScalarFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;

/** The tables and functions of one query, under names that are unique in the driver. */
public final class QueryObjects implements AutoCloseable {
  private static final Map<String, Object> ALL = new ConcurrentHashMap<>();
  private static final AtomicLong NUMBERS = new AtomicLong();

  private final List<String> names = new ArrayList<>();
  private final Map<ScalarFunction, String> kernels = new HashMap<>();

  private final Shipper shipper;

  public QueryObjects(Shipper shipper) {
    this.shipper = shipper;
  }

  public String table(SourceTable table) {
    return add(_ -> table);
  }

  public String kernel(ScalarFunction function) {
    Supplier<String> fresh =
        () -> add(name -> new KernelFunction(name, shipper.pack(ScalarFunction.class, function)));
    return function.deterministic()
        ? kernels.computeIfAbsent(function, _ -> fresh.get())
        : fresh.get();
  }

  @Override
  public void close() {
    names.forEach(ALL::remove);
  }

  static <T> T find(String name, Class<T> kind) {
    return kind.cast(requireNonNull(ALL.get(name), name));
  }

  private String add(Function<String, Object> object) {
    String name = "o" + NUMBERS.incrementAndGet();
    names.add(name);
    ALL.put(name, object.apply(name));
    return QueryCatalog.NAME + "." + name;
  }
}
