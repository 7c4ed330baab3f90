package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.core.settings.CoreSettings;
import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.syntax.Expr;
import java.util.List;

/** The text that the metastore holds for a partition column's value. */
final class PartitionValues {
  private PartitionValues() {}

  /** The text of a value that has the column's type. NULL and the empty string share a name. */
  static Expression text(Expression value, Environment env) {
    Expression text = env.coercions().cast(value, Primitive.STRING);
    Expression given =
        new Expression.Comparison(Expression.Comparator.NOT_EQUAL, text, Literal.of(""));
    return new Expression.Case(
        List.of(new Expression.When(given, text)), Literal.of(defaultName(env)));
  }

  static String constant(Expr syntax, Column column, Environment env) {
    Literal value = Literals.constant(syntax, env);
    if (value.value() == null
        || value.value().equals("")
        || value.value().equals(defaultName(env))) {
      return defaultName(env);
    }
    Expression typed = Errors.at(syntax, () -> env.coercions().cast(value, column.type()));
    if (Literals.fold(env.coercions().cast(typed, Primitive.STRING), env).value()
        instanceof String text) {
      return text;
    }
    throw Errors.invalid(
        syntax,
        "'%s' is not a valid %s, the type of the partition column '%s'"
            .formatted(value.value(), column.type(), column.name()));
  }

  static Literal parse(String text, Environment env) {
    return text.equals(defaultName(env)) ? Literal.NULL : Literal.of(text);
  }

  private static String defaultName(Environment env) {
    return env.setting(CoreSettings.DEFAULT_PARTITION_NAME);
  }
}
