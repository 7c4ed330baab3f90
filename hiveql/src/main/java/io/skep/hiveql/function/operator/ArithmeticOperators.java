package io.skep.hiveql.function.operator;

import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.cast.CommonTypes;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.io.Serializable;
import java.util.function.LongBinaryOperator;

/** Arithmetic, and operations on bits. */
public final class ArithmeticOperators extends Family {
  /** Combines the bits of two integers. */
  private interface Bitwise extends LongBinaryOperator, Serializable {}

  public ArithmeticOperators() {
    super("Arithmetic operators");
    defineArithmetic();
    defineBitwise();
  }

  private void defineArithmetic() {
    define("+(any a[, any b])")
        .summary("Adds numbers, an interval to a date or timestamp, or a number of days to a date.")
        .example("1.10 + 2.205", "3.305")
        .bind(call -> call.count() == 1 ? positive(call) : Arithmetic.binary(call, Operation.ADD));
    define("-(any a[, any b])")
        .summary("Subtracts or negates. Two dates or timestamps differ by an interval.")
        .example("date '2024-03-01' - date '2024-02-01'", "29 00:00:00.000000000")
        .bind(
            call ->
                call.count() == 1
                    ? Arithmetic.negate(call)
                    : Arithmetic.binary(call, Operation.SUBTRACT));
    define("*(any a, any b)")
        .summary("Multiplies.")
        .example("1.5 * 4", "6.0")
        .bind(call -> Arithmetic.binary(call, Operation.MULTIPLY));
    define("/(any a, any b)")
        .summary("Divides. Integers give a double, and a divisor of zero gives NULL.")
        .example("7 / 2", "3.5")
        .bind(call -> Arithmetic.binary(call, Operation.DIVIDE));
    define("%(any a, any b)", "mod")
        .summary("The remainder of a / b, with the sign of a.")
        .example("-7 % 3", "-1")
        .bind(call -> Arithmetic.binary(call, Operation.REMAINDER));
    define("pmod(any a, any b)")
        .summary("The remainder of a / b, with the sign of b.")
        .example("pmod(-7, 3)", "2")
        .bind(call -> Arithmetic.binary(call, Operation.MODULO));
    define("div(integer a, integer b) -> bigint")
        .summary("Divides integers, dropping the fraction.")
        .example("7 div 2", "3")
        .bind(call -> IntegerArithmetic.quotient(call.convertAll(Primitive.BIGINT)));
    define("positive(any a)")
        .summary("The number itself.")
        .example("positive(-2)", "-2")
        .bind(ArithmeticOperators::positive);
    define("negative(any a)")
        .summary("The number with the opposite sign.")
        .example("negative(2)", "-2")
        .bind(Arithmetic::negate);
  }

  private void defineBitwise() {
    define("&(integer a, integer b)")
        .summary("The bits that are set in both.")
        .example("12 & 10", "8")
        .bind(call -> bitwise(call, "({0} & {1})", (a, b) -> a & b));
    define("|(integer a, integer b)")
        .summary("The bits that are set in either.")
        .example("12 | 10", "14")
        .bind(call -> bitwise(call, "({0} | {1})", (a, b) -> a | b));
    define("^(integer a, integer b)")
        .summary("The bits that are set in one but not the other.")
        .example("12 ^ 10", "6")
        .bind(call -> bitwise(call, "xor({0}, {1})", (a, b) -> a ^ b));
    define("~(integer a)")
        .summary("Flips every bit.")
        .example("~12", "-13")
        .bind(
            call ->
                call.returning(call.type(0))
                    .sql("(~ {0})")
                    .writes(row -> row.setLong(~row.getLong(0))));
    define("shiftleft(integer a, int places)")
        .summary("Shifts bits left. The count is taken modulo 32, or 64 for a bigint.")
        .example("shiftleft(1, 4)", "16")
        .bind(call -> shift(call, (a, b) -> (int) a << b, (a, b) -> a << b));
    define("shiftright(integer a, int places)")
        .summary("Shifts bits right, keeping the sign.")
        .example("shiftright(-16, 2)", "-4")
        .bind(call -> shift(call, (a, b) -> (int) a >> b, (a, b) -> a >> b));
    define("shiftrightunsigned(integer a, int places)")
        .summary("Shifts bits right, filling with zeros.")
        .example("shiftrightunsigned(-16, 28)", "15")
        .bind(call -> shift(call, (a, b) -> (int) a >>> b, (a, b) -> a >>> b));
  }

  private static Expression positive(Invocation call) {
    Type type = call.type(0);
    return type == Primitive.VOID || CommonTypes.isInterval(type)
        ? call.argument(0)
        : call.expect(0, Parameter.NUMBER).argument(0);
  }

  private static Expression bitwise(Invocation call, String sql, Bitwise operator) {
    return call.returning(call.unify()).sql(sql).writes(writer(operator));
  }

  private static Expression shift(Invocation call, Bitwise narrow, Bitwise wide) {
    return call.type(0) == Primitive.BIGINT
        ? call.returning(Primitive.BIGINT).writes(writer(wide))
        : call.returning(Primitive.INT).writes(writer(narrow));
  }

  private static Row.Writer writer(Bitwise operator) {
    return row -> row.setLong(operator.applyAsLong(row.getLong(0), row.getLong(1)));
  }
}
