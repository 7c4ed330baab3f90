package io.skep.hiveql.plan;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate or window function bound to exact types, with the ways to run it.
 *
 * @param nativeNames the function's name in each engine that has exactly this function
 * @param orderSensitive whether the result depends on the order of the input, as a list does
 */
public record AggregateFunction(
    String name,
    List<Type> parameterTypes,
    Type returnType,
    boolean orderSensitive,
    Map<Dialect, String> nativeNames,
    @Nullable AccumulatorFactory accumulator)
    implements Serializable {

  /** The Java form: the state of one group, used by one thread at a time. */
  public interface Accumulator {
    void add(Batch arguments, int row);

    /** Takes in the rows of another accumulator of this function, and leaves that one unchanged. */
    void merge(Accumulator other);

    void finish(Vector result, int row);
  }

  /** Makes the state of an empty group. */
  @FunctionalInterface
  public interface AccumulatorFactory extends Serializable {
    Accumulator create();
  }

  /**
   * Makes accumulators that put their rows in order by themselves, if they are given one argument
   * more: a BINARY rank, whose bytes sort as the rows do. That saves the engine a sort.
   */
  public interface RankedAccumulatorFactory extends AccumulatorFactory {}

  /** The factory of a user's class, which cannot say whether it needs its rows in order. */
  public interface UserAccumulatorFactory extends AccumulatorFactory {}

  /** This function with a rank for its last argument. Its factory must be one that takes it. */
  public AggregateFunction ranked() {
    List<Type> types = Stream.concat(parameterTypes.stream(), Stream.of(Primitive.BINARY)).toList();
    return new AggregateFunction(name, types, returnType, false, Map.of(), accumulator);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AggregateFunction that
        && name.equals(that.name)
        && parameterTypes.equals(that.parameterTypes)
        && returnType.equals(that.returnType);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, parameterTypes, returnType);
  }
}
