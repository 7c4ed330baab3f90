package io.skep.hiveql.function;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.cast.Casts;
import io.skep.hiveql.function.cast.CommonTypes;
import io.skep.hiveql.function.cast.Comparisons;
import io.skep.hiveql.function.cast.InLists;
import io.skep.hiveql.function.collection.Structs;
import io.skep.hiveql.function.hash.BucketHash;
import io.skep.hiveql.function.operator.Intervals;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.syntax.Expr;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hive's rules for bringing values to one type. Errors have no position: the caller adds it. */
public final class Coercions {
  private final BindContext context;

  public Coercions(BindContext context) {
    this.context = context;
  }

  /** The type that holds both, as for the branches of a CASE or a UNION. */
  public static Optional<Type> commonType(Type left, Type right) {
    return Optional.ofNullable(CommonTypes.forValues(left, right));
  }

  /** The type that holds them all. The error for there being none names them as {@code what}. */
  public static Type commonType(List<Type> types, String what) {
    Type common = Primitive.VOID;
    for (Type type : types) {
      Type next = CommonTypes.forValues(common, type);
      if (next == null) {
        throw new SkepException(
            ErrorCode.INVALID_ARGUMENT_TYPE,
            "The " + what + " have no common type: " + common + " and " + type);
      }
      common = next;
    }
    return common;
  }

  /** Converts the values to their common type. */
  public List<Expression> unify(List<Expression> values, String what) {
    // array() and map() hold strings only for want of anything else to go by.
    List<Expression> telling = values.stream().filter(value -> !isEmptyCollection(value)).toList();
    boolean allEmpty = telling.stream().allMatch(value -> value.type() == Primitive.VOID);
    Type common =
        commonType((allEmpty ? values : telling).stream().map(Expression::type).toList(), what);
    return values.stream().map(value -> cast(value, common)).toList();
  }

  private static boolean isEmptyCollection(Expression value) {
    return value instanceof Literal(Type _, Object constant)
        && (List.of().equals(constant) || Map.of().equals(constant));
  }

  /** Converts the values to the one type in which they are compared with the first. */
  public List<Expression> comparable(List<Expression> values) {
    return new Comparisons(context).comparable(values);
  }

  public Expression compare(Expression.Comparator comparator, Expression left, Expression right) {
    List<Expression> operands = comparable(List.of(left, right));
    return new Expression.Comparison(comparator, operands.getFirst(), operands.getLast());
  }

  public Expression in(Expression value, List<Expression> candidates) {
    return InLists.of(value, candidates, context);
  }

  public Expression between(Expression value, Expression low, Expression high) {
    List<Expression> all = comparable(List.of(value, low, high));
    return new Expression.And(
        List.of(
            new Expression.Comparison(
                Expression.Comparator.GREATER_OR_EQUAL, all.get(0), all.get(1)),
            new Expression.Comparison(
                Expression.Comparator.LESS_OR_EQUAL, all.get(0), all.get(2))));
  }

  /** A value used as a condition, as in WHERE. */
  public Expression condition(Expression value) {
    if (value.type().isComplex()) {
      throw new SkepException(
          ErrorCode.INVALID_ARGUMENT_TYPE, "A condition must be a boolean, not " + value.type());
    }
    return cast(value, Primitive.BOOLEAN);
  }

  /** CAST, which is also how INSERT converts a value for its column. */
  public Expression cast(Expression value, Type target) {
    return Casts.cast(value, target, context);
  }

  /** CAST with a FORMAT clause. */
  public Expression cast(Expression value, Type target, String format) {
    return FunctionCatalog.builtIn()
        .call(
            "cast_format",
            List.of(Literal.of(target.toString()), value, Literal.of(format)),
            context);
  }

  /** A row's bucket, as an INT. The keys must have the types of the table's columns. */
  public Expression bucket(List<Expression> keys, int count, int bucketingVersion) {
    return BucketHash.of(bucketingVersion).bucket(keys, count, context);
  }

  /** An interval from its text, or from a count of the unit. */
  public Expression interval(Expression value, Expr.IntervalUnit unit) {
    return Intervals.of(value, unit, context);
  }

  /** A struct's field, or the array of that field from an array of structs. */
  public Expression field(Expression value, String name) {
    return Structs.field(value, name, context);
  }

  /** A struct's field, by its position from 0. */
  public Expression field(Expression struct, int index) {
    return Structs.field(struct, index, context);
  }
}
