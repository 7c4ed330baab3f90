package io.skep.engine.duckdb.sql;

import io.skep.core.type.DecimalType;
import io.skep.engine.sql.ExpressionWriter;
import io.skep.engine.sql.SqlText;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.util.Set;
import java.util.function.Function;

/**
 * Computes what a sum adds up in 64 bits, where its type calls for 128. That is several times
 * quicker, and nearly all real values fit. It is a bet, never a risk: DuckDB checks each step, and
 * a query that overflows is run again without it.
 */
public final class NarrowDecimals {
  private static final int LONG_DIGITS = 18;

  /** A longer fraction leaves so few digits for the rest that the bet would often be lost. */
  private static final int MAX_SCALE = 8;

  private static final Set<String> OPERATORS = Set.of("+", "-", "*");

  private final boolean allowed;
  private boolean used;

  public NarrowDecimals(boolean allowed) {
    this.allowed = allowed;
  }

  /** Whether any SQL that was written can overflow where the exact form would not. */
  public boolean isUsed() {
    return used;
  }

  /** The same value at the same scale, perhaps in fewer digits. */
  String write(Expression value, ExpressionWriter expressions) {
    if (!allowed || isNarrow(value) || !canNarrow(value)) {
      return expressions.write(value);
    }
    used = true;
    return narrow(value, expressions);
  }

  private static boolean isNarrow(Expression value) {
    return value.type() instanceof DecimalType decimal && decimal.fitsLong();
  }

  private static boolean canNarrow(Expression value) {
    if (!(value.type() instanceof DecimalType decimal) || decimal.scale() > MAX_SCALE) {
      return false;
    }
    return switch (value) {
      case Expression _ when decimal.fitsLong() -> true;
      case Literal _ -> true;
      // An operator has a native form only where its result is not rounded.
      case Expression.Call call ->
          call.arguments().size() == 2
              && OPERATORS.contains(call.function().name())
              && call.function().nativeForms().containsKey(Dialect.DUCKDB)
              && call.arguments().stream().allMatch(NarrowDecimals::canNarrow);
      case Expression.Case choice ->
          canNarrow(choice.otherwise())
              && !choice.branches().isEmpty()
              && choice.branches().stream().allMatch(branch -> canNarrow(branch.result()));
      default -> false;
    };
  }

  private static String narrow(Expression value, ExpressionWriter expressions) {
    if (isNarrow(value)) {
      return expressions.write(value);
    }
    Function<Expression, String> part = each -> narrow(each, expressions);
    String sql =
        switch (value) {
          case Expression.Call call ->
              SqlText.join(" " + call.function().name() + " ", call.arguments(), part);
          case Expression.Case choice -> expressions.choice(choice, part);
          default -> expressions.write(value);
        };
    int scale = ((DecimalType) value.type()).scale();
    return DuckDbDialect.castTo(sql, new DecimalType(LONG_DIGITS, scale));
  }
}
