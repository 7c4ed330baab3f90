package io.skep.engine.duckdb.capi;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.function.LongConsumer;

/** A connection, which runs one statement at a time. Failures are {@link DuckDbException}s. */
public final class NativeConnection implements AutoCloseable {
  /** {@code duckdb_result}: three counts and three pointers, all opaque. */
  private static final StructLayout RESULT =
      MemoryLayout.structLayout(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);

  private static final MethodHandle FETCH_CHUNK =
      Linker.nativeLinker()
          .downcallHandle(
              NativeLibrary.find("duckdb_fetch_chunk"), FunctionDescriptor.of(JAVA_LONG, RESULT));

  /** Apart, so that only a process in which someone asks for progress pays for the stub. */
  private static final class Progress {
    /** Returns the percentage, the rows processed and the rows to process. */
    static final MethodHandle QUERY =
        Linker.nativeLinker()
            .downcallHandle(
                NativeLibrary.find("duckdb_query_progress"),
                FunctionDescriptor.of(
                    MemoryLayout.structLayout(ValueLayout.JAVA_DOUBLE, JAVA_LONG, JAVA_LONG),
                    JAVA_LONG));
  }

  private final long handle;
  private boolean closed;

  NativeConnection(long handle) {
    this.handle = handle;
  }

  public long handle() {
    return handle;
  }

  /** Runs statements to their end, and then gives each chunk of the last one's result. */
  public void query(String sql, LongConsumer chunks) {
    try (Scratch scratch = new Scratch()) {
      MemorySegment result = scratch.arena().allocate(RESULT);
      drain(Api.QUERY.succeeds(handle, scratch.string(sql), result.address()), result, chunks);
    }
  }

  /** Runs a query and gives each chunk as it comes, holding only a few in memory. */
  public void stream(String sql, LongConsumer chunks) {
    try (Scratch scratch = new Scratch()) {
      long prepared = scratch.longs(0);
      try {
        if (!Api.PREPARE.succeeds(handle, scratch.string(sql), prepared)) {
          throw new DuckDbException(Api.PREPARE_ERROR.call(Memory.getLong(prepared)));
        }
        MemorySegment result = scratch.arena().allocate(RESULT);
        boolean started =
            Api.EXECUTE_PREPARED_STREAMING.succeeds(Memory.getLong(prepared), result.address());
        drain(started, result, chunks);
      } finally {
        Api.DESTROY_PREPARE.call(prepared);
      }
    }
  }

  /** Stops the running statement, from any thread. One that has yet to start is not stopped. */
  public synchronized void interrupt() {
    if (!closed) {
      Api.INTERRUPT.call(handle);
    }
  }

  /** How much of the running query is done, from 0 to 1; negative if DuckDB cannot tell. */
  public synchronized double progress() {
    if (closed) {
      return -1;
    }
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment progress =
          (MemorySegment) Progress.QUERY.invokeExact((SegmentAllocator) arena, handle);
      return progress.get(ValueLayout.JAVA_DOUBLE, 0) / 100;
    } catch (Throwable e) {
      throw new IllegalStateException("Cannot ask for progress", e);
    }
  }

  /** Returns once no task of this connection's statement is running. */
  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      Api.DISCONNECT.destroy(handle);
    }
  }

  private static void drain(boolean started, MemorySegment result, LongConsumer chunks) {
    try {
      for (long chunk = started ? fetch(result) : 0; chunk != 0; chunk = fetch(result)) {
        try {
          chunks.accept(chunk);
        } finally {
          Api.DESTROY_DATA_CHUNK.destroy(chunk);
        }
      }
      long error = Api.RESULT_ERROR.call(result.address());
      if (!started || error != 0) {
        throw new DuckDbException(error);
      }
    } finally {
      Api.DESTROY_RESULT.call(result.address());
    }
  }

  private static long fetch(MemorySegment result) {
    try {
      return (long) FETCH_CHUNK.invokeExact(result);
    } catch (Throwable e) {
      throw new IllegalStateException("Cannot fetch a chunk", e);
    }
  }
}
