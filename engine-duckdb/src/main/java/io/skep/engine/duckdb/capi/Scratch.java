package io.skep.engine.duckdb.capi;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;

/** Native memory for the arguments of a few calls on one thread, given out by address. */
public final class Scratch implements AutoCloseable {
  private final Arena arena = Arena.ofConfined();

  /** A C string. */
  public long string(String text) {
    return arena.allocateFrom(text).address();
  }

  /** An array of pointers or 64-bit integers. */
  public long longs(long... values) {
    return arena.allocateFrom(JAVA_LONG, values).address();
  }

  Arena arena() {
    return arena;
  }

  @Override
  public void close() {
    arena.close();
  }
}
