package io.skep.core.type;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** UNIONTYPE. A value is a {@link Value}. */
public record UnionType(List<Type> alternatives) implements Type {
  /** The position of the alternative in use, and its value. */
  public record Value(int tag, @Nullable Object value) implements Serializable {}

  public UnionType {
    alternatives = List.copyOf(alternatives);
  }

  @Override
  public String toString() {
    return alternatives.stream().map(Type::toString).collect(joining(",", "uniontype<", ">"));
  }
}
