package io.skep.core.type;

/** MAP. A value is a {@code Map} that keeps insertion order. */
public record MapType(Type key, Type value) implements Type {
  @Override
  public String toString() {
    return "map<" + key + "," + value + ">";
  }
}
