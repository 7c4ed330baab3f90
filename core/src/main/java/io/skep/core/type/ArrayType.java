package io.skep.core.type;

/** ARRAY. A value is a {@code List}, which may hold nulls. */
public record ArrayType(Type element) implements Type {
  @Override
  public String toString() {
    return "array<" + element + ">";
  }
}
