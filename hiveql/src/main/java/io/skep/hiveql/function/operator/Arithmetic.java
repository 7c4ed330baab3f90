package io.skep.hiveql.function.operator;

import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.function.cast.CommonTypes;
import io.skep.hiveql.function.define.Constants;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;

/** Chooses the type in which an operator computes. */
final class Arithmetic {
  private Arithmetic() {}

  static Expression binary(Invocation call, Operation operation) {
    if (call.types().stream().anyMatch(Arithmetic::isTime)) {
      return TimeArithmetic.binary(call, operation);
    }
    Type type = operandType(call);
    if (type instanceof DecimalType) {
      return DecimalArithmetic.bind(call, operation);
    }
    if (operation == Operation.DIVIDE) {
      return floating(call.convertAll(Primitive.DOUBLE), operation);
    }
    if (type == Primitive.VOID) {
      return Literal.NULL;
    }
    call.convertAll(type);
    return type.isFloating() ? floating(call, operation) : IntegerArithmetic.bind(call, operation);
  }

  static Expression negate(Invocation call) {
    if (CommonTypes.isInterval(call.type(0))) {
      return TimeArithmetic.negate(call);
    }
    if (call.type(0) == Primitive.VOID) {
      return Literal.NULL;
    }
    boolean literal = call.argument(0) instanceof Literal;
    Type type = call.expect(0, Parameter.NUMBER).type(0);
    if (type.isIntegral()) {
      Expression negated = IntegerArithmetic.negate(call);
      return literal ? Constants.unwrap(negated) : negated;
    }
    return call.returning(type)
        .sql("(- {0})")
        .writes(
            type.isFloating()
                ? row -> row.setDouble(-row.getDouble(0))
                : row -> row.set(row.getDecimal(0).negate()));
  }

  private static boolean isTime(Type type) {
    return CommonTypes.isTemporal(type) || CommonTypes.isInterval(type);
  }

  private static Type operandType(Invocation call) {
    for (int i = 0; i < 2; i++) {
      if (call.type(i) != Primitive.VOID) {
        call.expect(i, Parameter.NUMBER);
      }
    }
    Type common = Coercions.commonType(call.types(), "operands");
    return common instanceof DecimalType && call.types().contains(Primitive.VOID)
        ? Primitive.DOUBLE
        : common;
  }

  private static Expression floating(Invocation call, Operation operation) {
    Type type = call.type(0);
    boolean single = type == Primitive.FLOAT;
    return call.returning(type)
        .sql(operation == Operation.MODULO ? null : operation.sql(call, "{0}"))
        .spark(operation.compareTo(Operation.DIVIDE) <= 0 ? operation.sql(call, "{0}") : null)
        .writes(
            row -> {
              double left = row.getDouble(0);
              double right = row.getDouble(1);
              if (right == 0 && operation.compareTo(Operation.DIVIDE) >= 0) {
                row.setNull();
                return;
              }
              double result =
                  switch (operation) {
                    case ADD -> left + right;
                    case SUBTRACT -> left - right;
                    case MULTIPLY -> left * right;
                    case DIVIDE -> left / right;
                    case REMAINDER -> left % right;
                    case MODULO -> narrow(left % right + right, single) % right;
                  };
              row.setDouble(narrow(result, single));
            });
  }

  private static double narrow(double value, boolean single) {
    return single ? (float) value : value;
  }
}
