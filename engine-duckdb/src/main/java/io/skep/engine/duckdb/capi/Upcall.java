package io.skep.engine.duckdb.capi;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collections;

/** Makes Java code callable from C. Nothing that it throws escapes, as that would end the JVM. */
public final class Upcall {
  /** Takes up to five pointers or 64-bit integers. Arguments that C does not pass are 0. */
  @FunctionalInterface
  public interface Body {
    long call(long first, long second, long third, long fourth, long fifth);
  }

  /** Tells DuckDB that a call failed, given the call's first argument. */
  @FunctionalInterface
  public interface Reporter {
    void report(long first, Throwable failure);
  }

  private static final int MAX_ARGUMENTS = 5;

  private Upcall() {}

  /** The address of a C function that lasts as long as the process. */
  public static long create(int arity, Body body, Reporter reporter) {
    MethodHandle handle = MethodHandles.insertArguments(guard(), 0, body, reporter);
    Object[] unused = Collections.nCopies(MAX_ARGUMENTS - arity, 0L).toArray();
    FunctionDescriptor descriptor =
        FunctionDescriptor.of(
            JAVA_LONG, Collections.nCopies(arity, JAVA_LONG).toArray(MemoryLayout[]::new));
    return Linker.nativeLinker()
        .upcallStub(
            MethodHandles.insertArguments(handle, arity, unused), descriptor, Arena.global())
        .address();
  }

  static long guarded(
      Body body, Reporter reporter, long first, long second, long third, long fourth, long fifth) {
    try {
      return body.call(first, second, third, fourth, fifth);
    } catch (Throwable failure) {
      // Reporting can fail too while the heap is full. Giving up would pass off garbage as a
      // result.
      while (!report(reporter, first, failure)) {
        Thread.onSpinWait();
      }
      return 0;
    }
  }

  private static boolean report(Reporter reporter, long first, Throwable failure) {
    try {
      reporter.report(first, failure);
      return true;
    } catch (Throwable again) {
      return !(again instanceof OutOfMemoryError || again.getCause() instanceof OutOfMemoryError);
    }
  }

  private static MethodHandle guard() {
    MethodType type =
        MethodType.methodType(long.class, Body.class, Reporter.class)
            .appendParameterTypes(Collections.nCopies(MAX_ARGUMENTS, long.class));
    try {
      return MethodHandles.lookup().findStatic(Upcall.class, "guarded", type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
