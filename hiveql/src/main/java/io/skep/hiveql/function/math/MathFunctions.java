package io.skep.hiveql.function.math;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.function.operator.IntegerArithmetic;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Powers, logarithms and trigonometry. StrictMath gives Hive's last digit on every machine. */
public final class MathFunctions extends Family {
  private static final int MAX_FACTORIAL = 20;
  private static final double LN_2 = StrictMath.log(2);

  private interface Formula extends DoubleUnaryOperator, Serializable {}

  private interface Domain extends DoublePredicate, Serializable {}

  public MathFunctions() {
    super("Mathematics");
    defineSigns();
    definePowers();
    defineTrigonometry();
    defineOthers();
  }

  private void defineSigns() {
    define("abs(number a)")
        .summary("The number without its sign.")
        .example("abs(-3.5)", "3.5")
        .bind(MathFunctions::abs);
    define("sign(number a)")
        .summary("-1, 0 or 1: an int for a decimal, and otherwise a double.")
        .example("sign(-3)", "-1.0")
        .bind(
            call ->
                call.type(0) instanceof DecimalType
                    ? call.returning(Primitive.INT)
                        .sql("sign({0})")
                        .writes(row -> row.setLong(row.getDecimal(0).signum()))
                    : call.convert(0, Primitive.DOUBLE)
                        .returning(Primitive.DOUBLE)
                        .writes(of(a -> Math.signum(a) + 0.0)));
  }

  private void definePowers() {
    define("power(double base, double exponent) -> double", "pow")
        .summary("The base raised to the exponent.")
        .example("power(2, 10)", "1024.0")
        .writes(row -> row.setDouble(StrictMath.pow(row.getDouble(0), row.getDouble(1))));
    define("sqrt(double a) -> double")
        .summary("The square root; NULL for a negative number.")
        .example("sqrt(16)", "4.0")
        .sql("sqrt(CASE WHEN {0} >= 0 THEN {0} END)")
        .writes(outside(a -> a < 0, Math::sqrt));
    define("cbrt(double a) -> double")
        .summary("The cube root.")
        .example("cbrt(27)", "3.0")
        .writes(of(StrictMath::cbrt));
    define("exp(double a) -> double")
        .summary("e raised to a.")
        .example("exp(0)", "1.0")
        .writes(of(StrictMath::exp));
    define("ln(double a) -> double")
        .summary("The natural logarithm; NULL unless a is positive.")
        .example("ln(1)", "0.0")
        .writes(outside(a -> a <= 0, StrictMath::log));
    define("log10(double a) -> double")
        .summary("The logarithm to base 10; NULL unless a is positive.")
        .example("log10(1000)", "3.0")
        .writes(outside(a -> a <= 0, StrictMath::log10));
    define("log2(double a) -> double")
        .summary("The logarithm to base 2; NULL unless a is positive.")
        .example("log2(8)", "3.0")
        .writes(outside(a -> a <= 0, a -> StrictMath.log(a) / LN_2));
    define("log(double base[, double a]) -> double")
        .summary("The logarithm of a to a base above 1; with one argument, its natural logarithm.")
        .example("log(2, 8)", "3.0")
        .bind(
            call ->
                call.count() == 1
                    ? call.call("ln", call.argument(0))
                    : call.result().writes(MathFunctions::log));
    define("e()")
        .summary("The base of the natural logarithm.")
        .example("e()", "2.718281828459045")
        .bind(_ -> new Literal(Primitive.DOUBLE, Math.E));
  }

  private void defineTrigonometry() {
    define("pi()")
        .summary("The ratio of a circle's circumference to its diameter.")
        .example("pi()", "3.141592653589793")
        .bind(_ -> new Literal(Primitive.DOUBLE, Math.PI));
    ofAngle("sin", "sine", "0.0", StrictMath::sin);
    ofAngle("cos", "cosine", "1.0", StrictMath::cos);
    ofAngle("tan", "tangent", "0.0", StrictMath::tan);
    ofAngle("sinh", "hyperbolic sine", "0.0", StrictMath::sinh);
    ofAngle("cosh", "hyperbolic cosine", "1.0", StrictMath::cosh);
    ofAngle("tanh", "hyperbolic tangent", "0.0", StrictMath::tanh);
    define("asin(double a) -> double")
        .summary("The angle whose sine is a; NULL outside -1 to 1.")
        .example("asin(1)", "1.5707963267948966")
        .writes(outside(a -> Math.abs(a) > 1, StrictMath::asin));
    define("acos(double a) -> double")
        .summary("The angle whose cosine is a; NULL outside -1 to 1.")
        .example("acos(1)", "0.0")
        .writes(outside(a -> Math.abs(a) > 1, StrictMath::acos));
    define("atan(double a) -> double")
        .summary("The angle whose tangent is a.")
        .example("atan(1)", "0.7853981633974483")
        .writes(of(StrictMath::atan));
    define("degrees(double radians) -> double")
        .summary("An angle in degrees.")
        .example("degrees(pi())", "180.0")
        .writes(of(Math::toDegrees));
    define("radians(double degrees) -> double")
        .summary("An angle in radians.")
        .example("radians(180)", "3.141592653589793")
        .writes(of(Math::toRadians));
  }

  private void defineOthers() {
    define("factorial(int n) -> bigint")
        .summary("The product of 1 to n; NULL unless n is from 0 to 20.")
        .example("factorial(5)", "120")
        .writes(MathFunctions::factorial);
    define("width_bucket(number value, number low, number high, int buckets) -> int")
        .summary(
            "Which of that many equal ranges holds the value: 0 before the first, n + 1 after.")
        .example("width_bucket(5, 0, 10, 4)", "3")
        .bind(call -> call.result().writes(row -> row.setLong(widthBucket(row))));
    define("rand([bigint seed]) -> double")
        .summary("A random number from 0 up to 1. A seed gives the sequence of Java's Random.")
        .example("rand(7)", "0.7306990420600421")
        .bind(
            call ->
                call.result()
                    .nondeterministic()
                    .seeingNulls()
                    .sql(call.count() == 0 ? "random()" : null)
                    .perThread(RandomNumbers::new));
  }

  private void ofAngle(String name, String meaning, String ofZero, Formula formula) {
    define(name + "(double radians) -> double")
        .summary("The " + meaning + ".")
        .example(name + "(0)", ofZero)
        .writes(of(formula));
  }

  private static Row.Writer of(Formula formula) {
    return row -> row.setDouble(formula.applyAsDouble(row.getDouble(0)));
  }

  private static Row.Writer outside(Domain undefined, Formula formula) {
    return row -> {
      if (undefined.test(row.getDouble(0))) {
        row.setNull();
      } else {
        row.setDouble(formula.applyAsDouble(row.getDouble(0)));
      }
    };
  }

  private static Expression abs(Invocation call) {
    Type type = call.type(0);
    if (type.isIntegral()) {
      return IntegerArithmetic.abs(
          type == Primitive.BIGINT ? call : call.convert(0, Primitive.INT));
    }
    return type.isFloating()
        ? call.convert(0, Primitive.DOUBLE)
            .returning(Primitive.DOUBLE)
            .sql("abs({0})")
            .writes(of(Math::abs))
        : call.returning(type).sql("abs({0})").value(row -> row.getDecimal(0).abs());
  }

  private static void log(Row row) {
    if (row.getDouble(0) <= 1 || row.getDouble(1) <= 0) {
      row.setNull();
    } else {
      row.setDouble(StrictMath.log(row.getDouble(1)) / StrictMath.log(row.getDouble(0)));
    }
  }

  private static void factorial(Row row) {
    int n = row.getInt(0);
    if (n < 0 || n > MAX_FACTORIAL) {
      row.setNull();
      return;
    }
    long product = 1;
    for (int factor = 2; factor <= n; factor++) {
      product *= factor;
    }
    row.setLong(product);
  }

  private static long widthBucket(Row row) {
    int buckets = row.getInt(3);
    BigDecimal low = exact(row, 1);
    BigDecimal width = exact(row, 2).subtract(low);
    if (buckets <= 0 || buckets == Integer.MAX_VALUE || width.signum() == 0) {
      throw new SkepException(
          ErrorCode.INVALID_VALUE,
          "width_bucket needs different bounds and a positive number of buckets");
    }
    BigDecimal count = BigDecimal.valueOf(buckets);
    BigDecimal place =
        exact(row, 0).subtract(low).multiply(count).divide(width, 0, RoundingMode.FLOOR);
    return place.signum() < 0 ? 0 : place.min(count).longValue() + 1;
  }

  private static BigDecimal exact(Row row, int argument) {
    if (!row.vector(argument).type().isFloating()) {
      return row.getDecimal(argument);
    }
    double value = row.getDouble(argument);
    return BigDecimal.valueOf(
        Double.isNaN(value)
            ? Double.MAX_VALUE
            : Math.clamp(value, -Double.MAX_VALUE, Double.MAX_VALUE));
  }

  /** Takes its seed from the first row. */
  private static final class RandomNumbers implements Row.Writer {
    private static final long serialVersionUID = 1;

    private @Nullable Random random;

    @Override
    public void write(Row row) {
      if (random == null) {
        random = row.count() == 0 ? new Random() : new Random(row.isNull(0) ? 0 : row.getLong(0));
      }
      row.setDouble(random.nextDouble());
    }
  }
}
