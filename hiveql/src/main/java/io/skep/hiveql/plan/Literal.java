package io.skep.hiveql.plan;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A constant, held as the Java object that its type names. */
public record Literal(Type type, @Nullable Object value) implements Expression {
  public static final Literal NULL = new Literal(Primitive.VOID, null);
  public static final Literal TRUE = new Literal(Primitive.BOOLEAN, true);
  public static final Literal FALSE = new Literal(Primitive.BOOLEAN, false);

  public static Literal of(int value) {
    return new Literal(Primitive.INT, value);
  }

  public static Literal of(long value) {
    return new Literal(Primitive.BIGINT, value);
  }

  public static Literal of(String value) {
    return new Literal(Primitive.STRING, value);
  }

  public static Literal nullOf(Type type) {
    return new Literal(type, null);
  }

  // Binary values are arrays, which the generated methods would compare by identity.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Literal that
        && type.equals(that.type)
        && Objects.deepEquals(value, that.value);
  }

  @Override
  public int hashCode() {
    return 31 * type.hashCode() + Arrays.deepHashCode(new @Nullable Object[] {value});
  }
}
