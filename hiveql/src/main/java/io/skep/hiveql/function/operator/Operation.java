package io.skep.hiveql.function.operator;

import io.skep.core.error.SkepException;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;

/** The arithmetic operators that take two operands. */
enum Operation {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  /** A remainder with the divisor's sign. */
  MODULO("pmod");

  private final String symbol;

  Operation(String symbol) {
    this.symbol = symbol;
  }

  /** The operator in DuckDB's SQL. */
  String sql(String left, String right) {
    return "(" + left + " " + symbol + " " + right + ")";
  }

  /** The same over both arguments, with NULL for a divisor of zero. */
  String sql(Invocation call, String left) {
    boolean safe =
        (this != DIVIDE && this != REMAINDER)
            || (call.known(1) instanceof Number divisor && divisor.doubleValue() != 0);
    return sql(left, safe ? "{1}" : "nullif({1}, 0)");
  }

  SkepException overflow(Row row) {
    return Overflow.of(
        Overflow.show(row, 0) + " " + symbol + " " + Overflow.show(row, 1), row.result().type());
  }
}
