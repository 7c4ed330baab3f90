package io.skep.hiveql.function;

import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.RowGenerator;
import io.skep.hiveql.plan.SortKey;
import java.util.List;
import java.util.function.BiFunction;

/**
 * An entry of the function catalog. Binding checks the arguments, converts them by Hive's rules and
 * builds the expression; it throws a {@code SkepException} with no position, which the caller adds.
 */
public record FunctionDefinition(String name, Help help, Binder binder) {
  /**
   * What DESCRIBE FUNCTION and the reference show.
   *
   * @param example a query that uses the function
   * @param result what the example gives, as a client shows it
   */
  public record Help(String signature, String summary, String example, String result) {}

  /** A function's typing rule, by its kind. */
  public sealed interface Binder {}

  /** Functions and operators that map one row to one value. */
  @FunctionalInterface
  public non-sealed interface Scalar extends Binder {
    Expression bind(List<Expression> arguments, BindContext context);
  }

  /** Functions over a group or a window. One may be built from several, as a mean from two. */
  @FunctionalInterface
  public non-sealed interface Aggregate extends Binder {
    Expression bind(List<Expression> arguments, Aggregator aggregator, BindContext context);
  }

  /** Functions that need an OVER clause and ignore its frame, such as rank and lag. */
  @FunctionalInterface
  public non-sealed interface Ranking extends Binder {
    Expression bind(List<Expression> arguments, Aggregator aggregator, BindContext context);
  }

  /** Functions that map one row to any number of rows. */
  @FunctionalInterface
  public non-sealed interface Generator extends Binder {
    GeneratedRows bind(List<Expression> arguments, BindContext context);
  }

  /** Users' table functions, which run between the fragments of a plan. */
  @FunctionalInterface
  public non-sealed interface TableFunction extends Binder {
    TableCall bind(List<Expression> arguments, BindContext context);
  }

  /** A generator, and the values that it is given for each row. */
  public record TableCall(RowGenerator generator, List<Expression> arguments) {}

  /** The analyzer's side of an aggregate: it adds the call's DISTINCT, FILTER and OVER. */
  public interface Aggregator {
    /** Adds an aggregation to the plan, and returns what stands for its value. */
    Expression apply(AggregateFunction function, List<Expression> arguments);

    /** The same, for first_value and its like when an argument asks them to skip NULLs. */
    Expression applyIgnoringNulls(AggregateFunction function, List<Expression> arguments);

    /** The keys of the call's WITHIN GROUP clause; empty if it has none. */
    List<SortKey> withinGroup();
  }

  /**
   * A generator's rows: one for each element of an array.
   *
   * @param names the columns' default names
   * @param columns gives the columns from an element and its position, an INT that counts from 0
   */
  public record GeneratedRows(
      Expression array,
      List<String> names,
      BiFunction<Expression, Expression, List<Expression>> columns) {}
}
