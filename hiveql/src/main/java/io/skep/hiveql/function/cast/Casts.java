package io.skep.hiveql.function.cast;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.define.Constants;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import org.jspecify.annotations.Nullable;

/** CAST. A value that the target type cannot hold becomes NULL, except that integers wrap. */
public final class Casts {
  private Casts() {}

  public static Expression cast(Expression value, Type target, BindContext context) {
    Type source = value.type();
    if (source.equals(target)) {
      return value;
    }
    if (source == Primitive.VOID) {
      return Literal.nullOf(target);
    }
    Expression cast = convert(Invocation.of("cast", context, value), source, target);
    if (cast == null) {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT_TYPE, "Cannot convert " + source + " to " + target);
    }
    return value instanceof Literal ? Constants.unwrap(cast) : cast;
  }

  private static @Nullable Expression convert(Invocation call, Type source, Type target) {
    if (source.isComplex() || target.isComplex()) {
      return ComplexTypes.sameShape(source, target) ? ComplexCasts.convert(call, target) : null;
    }
    if (target.isText()) {
      return TextCasts.toText(call, target);
    }
    if (source.isText()) {
      return TextCasts.fromText(call, target);
    }
    if (CommonTypes.isTemporal(source) || CommonTypes.isTemporal(target)) {
      return TimeCasts.convert(call, target);
    }
    return isNumberOrBoolean(source) && isNumberOrBoolean(target)
        ? NumberCasts.convert(call, target)
        : null;
  }

  static boolean isNumberOrBoolean(Type type) {
    return type.isNumeric() || type == Primitive.BOOLEAN;
  }
}
