package io.skep.hiveql.plan;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A scalar function bound to exact types, with the ways to run it. An engine uses its native form
 * if there is one, and otherwise the kernel.
 *
 * @param name identifies what is computed: two functions with equal names and types are equal
 */
public record ScalarFunction(
    String name,
    List<Type> parameterTypes,
    Type returnType,
    boolean deterministic,
    Map<Dialect, String> nativeForms,
    @Nullable KernelFactory kernel)
    implements Serializable {

  /** The Java form of a function. It works on whole vectors, and belongs to one thread. */
  @FunctionalInterface
  public interface Kernel {
    /** Fills one row of the empty {@code result} for each row of the arguments, NULLs included. */
    void evaluate(Batch arguments, Vector result);

    /** Takes a check, which throws to stop the work, for a kernel that may spend long on a row. */
    default void watch(Runnable stopCheck) {}
  }

  /** Makes a kernel for each thread that needs one. */
  @FunctionalInterface
  public interface KernelFactory extends Serializable {
    Kernel create();
  }

  /** The factory of a user's class, which may remember the rows that it has seen. */
  public interface UserKernelFactory extends KernelFactory {
    /** Whether the class says that it does. */
    boolean stateful();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScalarFunction that
        && name.equals(that.name)
        && parameterTypes.equals(that.parameterTypes)
        && returnType.equals(that.returnType);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, parameterTypes, returnType);
  }
}
