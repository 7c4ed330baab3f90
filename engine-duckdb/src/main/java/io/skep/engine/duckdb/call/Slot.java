package io.skep.engine.duckdb.call;

import static java.util.Objects.requireNonNull;

import io.skep.engine.duckdb.capi.Api;
import io.skep.engine.duckdb.capi.NativeConnection;
import io.skep.engine.duckdb.capi.Upcall;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A function that is registered with DuckDB and lent to one query at a time. DuckDB cannot drop a
 * function, so queries share a few of each shape instead of registering their own.
 */
final class Slot {
  private static final Map<Long, Slot> ALL = new ConcurrentHashMap<>();
  private static final AtomicLong IDS = new AtomicLong();

  /** The Java side of a function, for one query. */
  interface Target {
    Shape shape();

    /** Frees what it holds, once DuckDB has stopped calling it. */
    default void close() {}
  }

  /** All that DuckDB knows of a function besides its name. Equal shapes can share a slot. */
  interface Shape {
    void register(long connection, long name, long slotId);
  }

  /** What a call from DuckDB does, given the slot's target and the C arguments. */
  @FunctionalInterface
  interface Callback<T> {
    void call(T target, long info, long second, long third, long fourth, long fifth);
  }

  private final long id = IDS.incrementAndGet();
  private final String name = "skep_" + id + "_";
  private final MemorySegment nativeName = Arena.ofAuto().allocateFrom(name);
  private final Shape shape;
  private volatile @Nullable Target target;
  private volatile @Nullable Throwable failure;

  Slot(Shape shape, NativeConnection connection) {
    this.shape = shape;
    shape.register(connection.handle(), nativeName.address(), id);
    ALL.put(id, this);
  }

  /**
   * A C function that calls the target of whichever slot it is called through. A failure is kept in
   * the slot, and DuckDB is given the slot's name as the error's text.
   */
  static <T extends Target> long upcall(
      int arity, Class<T> kind, Api getSlotId, Api setError, Callback<T> callback) {
    return Upcall.create(
        arity,
        (info, second, third, fourth, fifth) -> {
          T target = kind.cast(requireNonNull(find(getSlotId, info).target));
          callback.call(target, info, second, third, fourth, fifth);
          return 0;
        },
        (info, failure) -> {
          Slot slot = find(getSlotId, info);
          slot.failure = failure;
          setError.call(info, slot.nativeName.address());
        });
  }

  String name() {
    return name;
  }

  Shape shape() {
    return shape;
  }

  @Nullable Throwable failure() {
    return failure;
  }

  void fill(Target newTarget) {
    target = newTarget;
  }

  void empty() {
    Target old = target;
    target = null;
    failure = null;
    if (old != null) {
      old.close();
    }
  }

  /** Ends the slot, once its database is closed. */
  void forget() {
    ALL.remove(id);
  }

  private static Slot find(Api getSlotId, long info) {
    return requireNonNull(ALL.get(getSlotId.call(info)));
  }
}
