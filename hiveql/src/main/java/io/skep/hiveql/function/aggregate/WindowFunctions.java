package io.skep.hiveql.function.aggregate;

import io.skep.core.type.Primitive;
import io.skep.hiveql.function.collection.Structs;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.Comparator;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.SortKey;
import java.util.List;
import java.util.function.Function;

/** Ranks rows, and looks at their neighbours. */
public final class WindowFunctions extends AggregateFamily {
  private static final String OVER = " OVER (ORDER BY x)" + NUMBERS + " ORDER BY x, 1";

  public WindowFunctions() {
    super("Window functions");
    defineRanks();
    defineNeighbours();
  }

  private void defineRanks() {
    define("row_number() -> int")
        .summary("The row's place in its partition, from 1.")
        .example("row_number()" + OVER, "1, 2, 3, 4")
        .ranking(by(each -> each.natively("row_number", Primitive.INT)));
    define("rank([any key, ...]) -> int")
        .summary(
            "1 plus the number of rows before the row's peers. With WITHIN GROUP, of a row with these keys.")
        .example("rank()" + OVER, "1, 2, 2, 4")
        .ranking(by(each -> rank(each, it -> plusOne(it, countBefore(it, false)))));
    define("dense_rank([any key, ...]) -> int")
        .summary("The same as rank, with no gaps after ties.")
        .example("dense_rank()" + OVER, "1, 2, 2, 3")
        .ranking(by(each -> rank(each, it -> plusOne(it, countDistinctBefore(it)))));
    define("percent_rank([any key, ...]) -> double")
        .summary("The share of the other rows that come before the row's peers.")
        .example("percent_rank()" + OVER, "0.0, 0.3333333333333333, 0.3333333333333333, 1.0")
        .ranking(
            by(
                each ->
                    rank(
                        each,
                        it ->
                            it.call()
                                .call(
                                    "coalesce",
                                    it.call().call("/", countBefore(it, false), countAll(it)),
                                    Literal.of(0)))));
    define("cume_dist([any key, ...]) -> double")
        .summary("The share of rows that come before the row or are its peers.")
        .example("cume_dist()" + OVER, "0.25, 0.75, 0.75, 1.0")
        .ranking(
            by(
                each ->
                    rank(
                        each,
                        it ->
                            it.call()
                                .call(
                                    "/",
                                    plusOne(it, countBefore(it, true)),
                                    plusOne(it, countAll(it))))));
    define("ntile(int buckets) -> int")
        .summary("Which of that many runs of nearly equal length holds the row, from 1.")
        .example("ntile(2)" + OVER, "1, 1, 2, 2")
        .ranking(
            by(
                each -> {
                  if (each.call().constant(0, Integer.class) < 1) {
                    throw each.call().invalid("the number of buckets must be positive");
                  }
                  return each.natively("ntile", Primitive.INT);
                }));
  }

  private void defineNeighbours() {
    define("lag(any value[, int rows[, any otherwise]])")
        .summary(
            "The value that many rows earlier, by default 1; otherwise if there is no such row.")
        .example("lag(x, 1, 0)" + OVER, "0, 1, 2, 2")
        .ranking(by(WindowFunctions::neighbour));
    define("lead(any value[, int rows[, any otherwise]])")
        .summary("The value that many rows later, by default 1; otherwise if there is no such row.")
        .example("lead(x)" + OVER, "2, 2, 7, NULL")
        .ranking(by(WindowFunctions::neighbour));
    define("first_value(any value[, boolean skip_nulls])")
        .summary("The value in the first row of the frame.")
        .example("first_value(x)" + OVER, "1, 1, 1, 1")
        .aggregate(by(each -> edge(each, "first")));
    define("last_value(any value[, boolean skip_nulls])")
        .summary("The value in the last row of the frame.")
        .example("last_value(nullif(x, 7), true)" + OVER, "1, 2, 2, 2")
        .aggregate(by(each -> edge(each, "last")));
  }

  private static Expression rank(
      Aggregation aggregation, Function<Aggregation, Expression> hypothetical) {
    Invocation call = aggregation.call();
    int keys = aggregation.aggregator().withinGroup().size();
    if (keys == 0) {
      return aggregation.natively(call.name(), call.resultType(), List.of());
    }
    if (keys != call.count()) {
      throw call.invalid("it takes one argument for each key of WITHIN GROUP");
    }
    return hypothetical.apply(aggregation);
  }

  private static Expression plusOne(Aggregation aggregation, Expression count) {
    return aggregation.call().call("+", count, Literal.of(1));
  }

  private static Expression countAll(Aggregation aggregation) {
    return aggregation.natively("count_star", Primitive.BIGINT, List.of());
  }

  private static Expression countBefore(Aggregation aggregation, boolean withPeers) {
    return aggregation.natively(
        "count", Primitive.BIGINT, List.of(ifBefore(aggregation, withPeers, Literal.TRUE)));
  }

  private static Expression countDistinctBefore(Aggregation aggregation) {
    List<Expression> keys =
        aggregation.aggregator().withinGroup().stream().map(SortKey::key).toList();
    Expression earlier =
        ifBefore(aggregation, false, Structs.of(keys, aggregation.call().context()));
    Invocation distinct = Invocation.of("collect_set", aggregation.call().context(), earlier);
    Expression set =
        BasicAggregates.collectSet(new Aggregation(distinct, aggregation.aggregator()));
    return distinct.coercions().cast(distinct.call("size", set), Primitive.BIGINT);
  }

  /**
   * The value for rows that sort before the one that the arguments describe, and NULL for others.
   */
  private static Expression ifBefore(Aggregation aggregation, boolean withPeers, Expression value) {
    Invocation call = aggregation.call();
    List<SortKey> keys = aggregation.aggregator().withinGroup();
    Expression before = withPeers ? Literal.TRUE : Literal.FALSE;
    for (int i = keys.size() - 1; i >= 0; i--) {
      SortKey key = keys.get(i);
      Expression given = call.argument(i);
      Expression byValue =
          call.coercions()
              .compare(key.ascending() ? Comparator.LESS : Comparator.GREATER, key.key(), given);
      Expression byNull = new Expression.IsNull(key.nullsFirst() ? key.key() : given);
      before =
          call.call(
              "if",
              call.call("<=>", key.key(), given),
              before,
              call.call("coalesce", byValue, byNull));
    }
    return call.call("if", before, value, Literal.NULL);
  }

  private static Expression neighbour(Aggregation aggregation) {
    Invocation call = aggregation.call().orElse(1, Literal.of(1));
    if (call.constant(1, Integer.class) < 0) {
      throw call.invalid("the number of rows must not be negative");
    }
    if (call.count() == 3) {
      call.convert(2, call.type(0));
    }
    return aggregation.natively(call.name(), call.type(0));
  }

  private static Expression edge(Aggregation aggregation, String name) {
    Invocation call = aggregation.call();
    boolean skipNulls = call.count() == 2 && call.constant(1, Boolean.class);
    List<Expression> value = List.of(call.argument(0));
    AggregateFunction function = Aggregation.nativeFunction(name, call.type(0), value, false);
    return skipNulls
        ? aggregation.aggregator().applyIgnoringNulls(function, value)
        : aggregation.aggregator().apply(function, value);
  }
}
