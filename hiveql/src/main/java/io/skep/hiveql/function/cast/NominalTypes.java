package io.skep.hiveql.function.cast;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Type;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import java.util.List;
import java.util.function.Function;

/**
 * Decimals that have a second, wider type. Hive shows {@code coalesce(price, 0)} with the type of
 * price, but multiplies and divides it as if the 0 could be any INT, which decides the digits of a
 * quotient.
 */
public final class NominalTypes {
  private static final String NAME = "$nominal";

  private NominalTypes() {}

  /** The same value, which {@link #widened} gives in the nominal type. */
  public static Expression mark(Expression value, Type nominal, BindContext context) {
    return value.type().equals(nominal)
        ? value
        : Invocation.of(NAME, context, value)
            .variant(nominal)
            .returning(value.type())
            .sql("{0}")
            .writes(row -> row.copy(0));
  }

  public static Type of(Expression value) {
    return value instanceof Expression.Call call && call.function().name().startsWith(NAME + "#")
        ? Type.parse(call.function().name().substring(NAME.length() + 1))
        : value.type();
  }

  /** Binds a call, and gives it the nominal type that follows from those of its arguments. */
  public static Expression carry(
      List<Expression> arguments,
      Function<List<Expression>, Expression> binder,
      BindContext context) {
    Expression call = binder.apply(arguments);
    if (!(call.type() instanceof DecimalType)
        || arguments.stream().allMatch(each -> of(each).equals(each.type()))) {
      return call;
    }
    Type nominal =
        of(binder.apply(arguments.stream().map(each -> widened(each, context)).toList()));
    return nominal.equals(of(call)) ? call : mark(call, nominal, context);
  }

  public static Expression widened(Expression value, BindContext context) {
    return Casts.cast(value, of(value), context);
  }
}
