package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.core.settings.CoreSettings;
import io.skep.core.type.CharType;
import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Expr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The text that the metastore holds for a partition column's value. */
final class PartitionValues {
  private PartitionValues() {}

  /** The text of a value that has the column's type. NULL and the empty string share a name. */
  static Expression text(Expression value, Environment env) {
    Expression text = env.coercions().cast(value, Primitive.STRING);
    Expression given =
        new Expression.Comparison(Expression.Comparator.NOT_EQUAL, text, Literal.of(""));
    return new Expression.Case(
        List.of(new Expression.When(given, asText(value, env))), Literal.of(defaultName(env)));
  }

  static String constant(Expr syntax, Column column, Environment env) {
    Literal value = Literals.constant(syntax, env);
    if (value.value() == null
        || value.value().equals("")
        || value.value().equals(defaultName(env))) {
      return defaultName(env);
    }
    Expression typed = Errors.at(syntax, () -> env.coercions().cast(value, column.type()));
    if (Literals.fold(asText(typed, env), env).value() instanceof String text) {
      return text;
    }
    throw Errors.invalid(
        syntax,
        "'%s' is not a valid %s, the type of the partition column '%s'"
            .formatted(value.value(), column.type(), column.name()));
  }

  /**
   * A STRING partition column is never NULL: it reads as the default partition's name. A condition
   * on a table's own rows that asks for NULL therefore means that partition.
   */
  static Expression nullAsDefault(Expression condition, Scan scan, Environment env) {
    Map<Expression, Expression> tests = new HashMap<>();
    for (Scan.ScanColumn column : scan.columns()) {
      Symbol symbol = column.symbol();
      if (column.source() instanceof Scan.PartitionColumn && symbol.type() == Primitive.STRING) {
        tests.put(
            new Expression.IsNull(symbol), env.call("=", symbol, Literal.of(defaultName(env))));
      }
    }
    return tests.isEmpty() ? condition : Expressions.replace(condition, tests);
  }

  /** Hive keeps a CHAR value with its padding. */
  private static Expression asText(Expression value, Environment env) {
    Expression text = env.coercions().cast(value, Primitive.STRING);
    return value.type() instanceof CharType(int length)
        ? env.call("rpad", text, Literal.of(length), Literal.of(" "))
        : text;
  }

  static Literal parse(String text, Environment env) {
    return text.equals(defaultName(env)) ? Literal.NULL : Literal.of(text);
  }

  private static String defaultName(Environment env) {
    return env.setting(CoreSettings.DEFAULT_PARTITION_NAME);
  }
}
