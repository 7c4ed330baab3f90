package io.skep.engine.duckdb.call;

import static java.util.Objects.requireNonNull;

import io.skep.engine.duckdb.capi.NativeConnection;
import io.skep.engine.duckdb.capi.NativeDatabase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** The functions that one database has registered. Safe for use by many threads. */
public final class SlotPool implements AutoCloseable {
  private final NativeConnection connection;
  private final Map<Slot.Shape, Deque<Slot>> idle = new HashMap<>();

  public SlotPool(NativeDatabase database) {
    connection = database.connect();
  }

  synchronized Slot take(Slot.Shape shape) {
    Slot slot = idle.computeIfAbsent(shape, _ -> new ArrayDeque<>()).poll();
    return slot != null ? slot : new Slot(shape, connection);
  }

  synchronized void giveBack(Slot slot) {
    requireNonNull(idle.get(slot.shape())).push(slot);
  }

  @Override
  public synchronized void close() {
    idle.values().forEach(slots -> slots.forEach(Slot::forget));
    connection.close();
  }
}
