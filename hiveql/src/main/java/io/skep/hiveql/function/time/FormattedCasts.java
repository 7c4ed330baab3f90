package io.skep.hiveql.function.time;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.time.LocalDateTime;

/** CAST with a FORMAT clause. */
final class FormattedCasts {
  private FormattedCasts() {}

  /** The arguments are the target type's name, the value and the pattern. */
  static Expression bind(Invocation outer) {
    Type target = Type.parse(outer.constant(0, String.class));
    Type source = outer.type(1);
    String text = outer.constant(2, String.class);
    Invocation call =
        Invocation.of("cast_format", outer.context(), outer.argument(1)).variant(text);
    if (source == Primitive.VOID) {
      return Literal.nullOf(target);
    }
    SqlPattern pattern = SqlPattern.of(text);
    Expression converted;
    if (target.isText() && isDateOrTimestamp(source)) {
      converted =
          call.convert(0, Primitive.TIMESTAMP)
              .returning(Primitive.STRING)
              .value(row -> pattern.format(row.get(0, LocalDateTime.class)));
    } else if (source.isText() && isDateOrTimestamp(target)) {
      int thisYear = outer.context().now().atZone(call.zone()).getYear();
      pattern.checkReadable();
      converted =
          call.variant(thisYear)
              .returning(Primitive.TIMESTAMP)
              .value(row -> pattern.parse(row.getString(0), thisYear));
    } else {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT_TYPE,
          "FORMAT converts between text and a date or timestamp, not from "
              + source
              + " to "
              + target);
    }
    return outer.coercions().cast(converted, target);
  }

  private static boolean isDateOrTimestamp(Type type) {
    return type == Primitive.DATE || type == Primitive.TIMESTAMP;
  }
}
