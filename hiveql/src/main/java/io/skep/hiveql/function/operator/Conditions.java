package io.skep.hiveql.function.operator;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.DecimalType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.function.cast.CommonTypes;
import io.skep.hiveql.function.cast.Decimals;
import io.skep.hiveql.function.cast.NominalTypes;
import io.skep.hiveql.function.define.Declaration;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Ordering;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.Comparator;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import java.util.ArrayList;
import java.util.List;

/** Comparison, logic, and choosing among values. */
public final class Conditions extends Family {
  public Conditions() {
    super("Conditions");
    defineComparisons();
    defineLogic();
    defineChoices();
  }

  private void defineComparisons() {
    comparison(define("=(any a, any b)", "=="), Comparator.EQUAL, "equals", "'1.0' = 1");
    comparison(
        define("<>(any a, any b)", "!="), Comparator.NOT_EQUAL, "differs from", "'a' <> 'A'");
    comparison(define("<(any a, any b)"), Comparator.LESS, "is less than", "'B' < 'a'");
    comparison(define("<=(any a, any b)"), Comparator.LESS_OR_EQUAL, "is at most", "1 <= 1");
    comparison(define(">(any a, any b)"), Comparator.GREATER, "is greater than", "'10' > 9");
    comparison(define(">=(any a, any b)"), Comparator.GREATER_OR_EQUAL, "is at least", "2 >= 1");
    define("<=>(any a, any b)", "is_not_distinct_from")
        .summary("Whether a equals b, or both are NULL.")
        .example("null <=> null", "true")
        .bind(call -> compare(call, Comparator.NULL_SAFE_EQUAL));
    define("in(any value, any candidate, ...)")
        .summary("Whether the value equals a candidate; NULL if not, and one of them is NULL.")
        .example("2 in (1, 2, 3)", "true")
        .bind(
            call ->
                call.coercions().in(call.argument(0), call.arguments().subList(1, call.count())));
    define("between(any value, any low, any high)")
        .summary("Whether the value is at least low and at most high.")
        .example("3 between 1 and 3", "true")
        .bind(
            call -> call.coercions().between(call.argument(0), call.argument(1), call.argument(2)));
  }

  private void defineLogic() {
    define("and(boolean a, boolean b, ...)")
        .summary("False if any term is false; otherwise NULL if any is NULL.")
        .example("null and false", "false")
        .bind(call -> new Expression.And(call.arguments()));
    define("or(boolean a, boolean b, ...)")
        .summary("True if any term is true; otherwise NULL if any is NULL.")
        .example("null or true", "true")
        .bind(call -> new Expression.Or(call.arguments()));
    define("not(boolean a)", "!")
        .summary("The opposite.")
        .example("not 1 = 2", "true")
        .bind(call -> new Expression.Not(call.argument(0)));
    define("isnull(any a)")
        .summary("Whether the value is NULL.")
        .example("isnull('')", "false")
        .bind(call -> new Expression.IsNull(call.argument(0)));
    define("isnotnull(any a)")
        .summary("Whether the value is not NULL.")
        .example("isnotnull('')", "true")
        .bind(call -> new Expression.Not(new Expression.IsNull(call.argument(0))));
    define("istrue(primitive a)")
        .summary("Whether the value is true. It is never NULL.")
        .example("istrue(null)", "false")
        .bind(call -> is(call, Literal.TRUE));
    define("isnottrue(primitive a)")
        .summary("Whether the value is false or NULL.")
        .example("isnottrue(null)", "true")
        .bind(call -> new Expression.Not(is(call, Literal.TRUE)));
    define("isfalse(primitive a)")
        .summary("Whether the value is false. It is never NULL.")
        .example("isfalse(1 > 2)", "true")
        .bind(call -> is(call, Literal.FALSE));
    define("isnotfalse(primitive a)")
        .summary("Whether the value is true or NULL.")
        .example("isnotfalse(null)", "true")
        .bind(call -> new Expression.Not(is(call, Literal.FALSE)));
    define("assert_true(boolean condition) -> void")
        .summary("Fails the statement unless the condition is true.")
        .example("assert_true(1 < 2)", "NULL")
        .bind(call -> call.result().seeingNulls().nondeterministic().writes(Conditions::check));
  }

  private void defineChoices() {
    define("if(boolean condition, any then, any otherwise)")
        .summary("The second argument if the condition is true, and otherwise the third.")
        .example("if(1 > 0, 'yes', 'no')", "yes")
        .bind(call -> choose(call, call.arguments()));
    define("when(any condition, any result, ...)")
        .summary("The result of the first true condition, or else of the ELSE.")
        .example("case when 1 > 2 then 'a' else 'b' end", "b")
        .bind(call -> choose(call, call.arguments()));
    define("case(any value, any candidate, any result, ...)")
        .summary("The result of the first candidate that equals the value, or else of the ELSE.")
        .example("case 2 when 1 then 'a' when 2 then 'b' end", "b")
        .bind(Conditions::match);
    define("coalesce(any a, ...)", "nvl")
        .summary("The first argument that is not NULL.")
        .example("coalesce(null, 2, 3)", "2")
        .bind(Conditions::coalesce);
    define("nullif(any a, any b)")
        .summary("NULL if a equals b, and otherwise a.")
        .example("nullif('', '')", "NULL")
        .bind(
            call ->
                choose(
                    call,
                    List.of(compare(call, Comparator.EQUAL), Literal.NULL, call.argument(0))));
    define("greatest(any a, any b, ...)")
        .summary("The greatest argument; NULL if any is NULL.")
        .example("greatest(1, 5, 3)", "5")
        .bind(call -> extreme(call, 1));
    define("least(any a, any b, ...)")
        .summary("The least argument; NULL if any is NULL.")
        .example("least(4, 5, 3)", "3")
        .bind(call -> extreme(call, -1));
  }

  private static void comparison(
      Declaration declaration, Comparator comparator, String relation, String example) {
    declaration
        .summary("Whether a " + relation + " b.")
        .example(example, "true")
        .bind(call -> compare(call, comparator));
  }

  private static Expression compare(Invocation call, Comparator comparator) {
    return call.coercions().compare(comparator, call.argument(0), call.argument(1));
  }

  private static Expression is(Invocation call, Literal truth) {
    return new Expression.Comparison(
        Comparator.NULL_SAFE_EQUAL, call.coercions().condition(call.argument(0)), truth);
  }

  private static void check(Row row) {
    if (row.isNull(0) || row.getLong(0) == 0) {
      throw new SkepException(ErrorCode.INVALID_VALUE, "ASSERT_TRUE(): assertion failed.");
    }
    row.setNull();
  }

  /** Takes conditions and results in turn, and perhaps one more result for when none is true. */
  private static Expression choose(Invocation call, List<Expression> parts) {
    List<Expression> results = new ArrayList<>();
    for (int i = 1; i < parts.size(); i += 2) {
      results.add(parts.get(i));
    }
    results.add(parts.size() % 2 == 0 ? Literal.NULL : parts.getLast());
    List<Expression> unified = unify(call, results);
    List<Expression.When> branches = new ArrayList<>();
    for (int i = 0; i < unified.size() - 1; i++) {
      branches.add(
          new Expression.When(call.coercions().condition(parts.get(2 * i)), unified.get(i)));
    }
    return withNominalType(call, new Expression.Case(branches, unified.getLast()), results);
  }

  private static Expression match(Invocation call) {
    List<Expression> parts = new ArrayList<>(call.arguments().subList(1, call.count()));
    for (int i = 0; i + 1 < parts.size(); i += 2) {
      parts.set(i, call.coercions().compare(Comparator.EQUAL, call.argument(0), parts.get(i)));
    }
    return choose(call, parts);
  }

  private static Expression coalesce(Invocation call) {
    return call.count() == 1
        ? call.argument(0)
        : withNominalType(
            call, new Expression.Coalesce(unify(call, call.arguments())), call.arguments());
  }

  private static Expression withNominalType(
      Invocation call, Expression choice, List<Expression> results) {
    if (!(choice.type() instanceof DecimalType)) {
      return choice;
    }
    Type nominal = Coercions.commonType(results.stream().map(Expression::type).toList(), "results");
    return NominalTypes.mark(choice, nominal, call.context());
  }

  /** As in Hive, {@code coalesce(price, 0)} keeps the type of price, unless all is constant. */
  private static List<Expression> unify(Invocation call, List<Expression> results) {
    boolean narrow =
        results.stream().anyMatch(result -> result.type() instanceof DecimalType)
            && results.stream()
                .noneMatch(result -> result.type().isText() || result.type().isFloating())
            && !results.stream().allMatch(Expressions::isConstant);
    List<Expression> narrowed =
        results.stream()
            .map(
                result ->
                    narrow && result.type().isIntegral()
                        ? call.coercions().cast(result, Decimals.typeOf(result))
                        : result)
            .toList();
    return call.coercions().unify(narrowed, "results of " + call.name());
  }

  private static Expression extreme(Invocation call, int sign) {
    Type type = call.types().stream().reduce(Primitive.VOID, (a, b) -> comparedAs(call, a, b));
    return call.convertAll(type)
        .returning(type)
        .writes(
            row -> {
              int best = 0;
              for (int i = 1; i < row.count(); i++) {
                if (sign
                        * Ordering.compare(
                            row.vector(i), row.index(), row.vector(best), row.index())
                    > 0) {
                  best = i;
                }
              }
              row.copy(best);
            });
  }

  private static Type comparedAs(Invocation call, Type left, Type right) {
    Type common = CommonTypes.forComparison(left, right);
    if (common == null) {
      throw call.invalid("cannot compare " + left + " with " + right);
    }
    return common;
  }
}
