package io.skep.hiveql.function.aggregate;

import io.skep.core.type.ArrayType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.DoubleVector;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Parameter;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Dialect;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.SortKey;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/** Percentiles, histograms and frequent phrases. */
public final class Distributions extends AggregateFamily {
  private static final int DEFAULT_BINS = 10_000;
  private static final Type FRACTIONS = new ArrayType(Primitive.DOUBLE);

  /** Reads a function's result from a histogram that is not empty. */
  private interface Summary extends Function<Histogram, Object>, Serializable {}

  public Distributions() {
    super("Distributions");
    define("percentile(double x, any fraction)")
        .summary(
            "The exact percentile, interpolated, for a fraction from 0 to 1 or an array of them.")
        .example("percentile(x, array(0.5, 1))" + NUMBERS, "[2.0,7.0]")
        .aggregate(by(each -> exact(each, true)));
    define("percentile_cont(any x[, any fraction])")
        .summary("The exact percentile, interpolated. WITHIN GROUP may name the values.")
        .example("percentile_cont(0.25) WITHIN GROUP (ORDER BY x)" + NUMBERS, "1.75")
        .aggregate(by(each -> exact(each, true)));
    define("percentile_disc(any x[, any fraction])")
        .summary("The first value at or before which lies that fraction of all the values.")
        .example("percentile_disc(0.25) WITHIN GROUP (ORDER BY x)" + NUMBERS, "1.0")
        .aggregate(by(each -> exact(each, false)));
    define("percentile_approx(double x, any fraction[, int bins])")
        .summary("A percentile estimated from a histogram, of 10,000 bins by default.")
        .example("percentile_approx(x, 0.5)" + NUMBERS, "1.5")
        .aggregate(by(Distributions::approximate));
    define("histogram_numeric(double x, int bins) -> array<struct<x:double,y:double>>")
        .summary("The centers and heights of at most that many bins, of uneven widths.")
        .example("histogram_numeric(x, 3)[1].y" + NUMBERS, "2.0")
        .aggregate(by(each -> summarize(each, 1, each.call().resultType(), Histogram::bins)));
    define("ngrams(array words, int n, int k[, int precision])")
        .summary("The k most frequent runs of n words, in arrays of words or of sentences.")
        .example("ngrams(sentences('a b a b c'), 2, 1)[0].ngram" + NUMBERS, "[\"a\",\"b\"]")
        .aggregate(by(Phrases::anyWords));
    define("context_ngrams(array words, array context, int k[, int precision])")
        .summary("The k most frequent ways in which words fill the NULLs of a context.")
        .example(
            "context_ngrams(sentences('a b a b a c'), array('a', null), 1)[0].ngram" + NUMBERS,
            "[\"b\"]")
        .aggregate(by(Phrases::inContext));
  }

  private static Expression exact(Aggregation aggregation, boolean interpolated) {
    Invocation call = aggregation.call();
    List<SortKey> order = aggregation.aggregator().withinGroup();
    if (call.count() + order.size() != 2) {
      throw call.invalid(
          "it takes a value and a fraction, or a fraction and WITHIN GROUP with one key");
    }
    Invocation values =
        order.isEmpty()
            ? call
            : Invocation.of(call.name(), call.context(), order.getFirst().key(), call.argument(0));
    values.expect(0, Parameter.DOUBLE);
    Type type = fractions(values);
    if (order.isEmpty() || order.getFirst().ascending()) {
      return quantile(aggregation, interpolated, type, values);
    }
    // Counting from the top is counting the negated values from the bottom.
    values.replace(0, call.call("-", values.argument(0)));
    return aggregation
        .finish(quantile(aggregation, interpolated, type, values))
        .returning(type)
        .value(row -> forEach(row.get(0, Object.class), value -> 0 - value));
  }

  private static Expression quantile(
      Aggregation aggregation, boolean interpolated, Type type, Invocation values) {
    if (interpolated) {
      return aggregation.natively("quantile_cont", type, values.arguments());
    }
    Object fractions = values.constant(1, Object.class);
    AggregateFunction function =
        new AggregateFunction(
            values.identity(),
            values.types(),
            type,
            false,
            Map.of(Dialect.DUCKDB, "quantile_disc"),
            () -> new Ranked(fractions, new ArrayList<>()));
    return aggregation.aggregator().apply(function, values.arguments());
  }

  /** Checks the second argument, and returns its type, which is also the result's. */
  private static Type fractions(Invocation call) {
    Type type = call.type(1) instanceof ArrayType ? FRACTIONS : Primitive.DOUBLE;
    Object given = call.convert(1, type).constant(1, Object.class);
    for (Object fraction : given instanceof List<?> several ? several : List.of(given)) {
      if (!(fraction instanceof Double value && value >= 0 && value <= 1)) {
        throw call.invalid("a percentile must be from 0 to 1, not " + fraction);
      }
    }
    return type;
  }

  private static Object forEach(Object numbers, DoubleUnaryOperator change) {
    return numbers instanceof List<?> several
        ? several.stream().map(number -> change.applyAsDouble((Double) number)).toList()
        : change.applyAsDouble((Double) numbers);
  }

  private static Expression approximate(Aggregation aggregation) {
    Invocation call = aggregation.call().orElse(2, Literal.of(DEFAULT_BINS));
    Type type = fractions(call);
    Object fractions = call.constant(1, Object.class);
    return summarize(aggregation, 2, type, histogram -> forEach(fractions, histogram::quantile));
  }

  private static Expression summarize(
      Aggregation aggregation, int binsArgument, Type type, Summary summary) {
    int bins = aggregation.call().constant(binsArgument, Integer.class);
    if (bins < 2) {
      throw aggregation.call().invalid("it needs at least 2 bins");
    }
    return aggregation.accumulating(
        type, false, () -> new Summarizer(new Histogram(bins), summary));
  }

  /** Keeps every value, to pick those at which the fractions are first reached. */
  private record Ranked(Object fractions, List<Double> values)
      implements AggregateFunction.Accumulator {
    @Override
    public void add(Batch arguments, int row) {
      if (arguments.column(0).get(row) instanceof Double value) {
        values.add(value);
      }
    }

    @Override
    public void merge(AggregateFunction.Accumulator other) {
      values.addAll(((Ranked) other).values);
    }

    @Override
    public void finish(Vector result, int row) {
      Collections.sort(values);
      result.set(row, values.isEmpty() ? null : forEach(fractions, this::at));
    }

    private double at(double fraction) {
      int count = values.size();
      return values.get(Math.max(1, count - (int) (count - count * fraction)) - 1);
    }
  }

  private record Summarizer(Histogram histogram, Summary summary)
      implements AggregateFunction.Accumulator {
    @Override
    public void add(Batch arguments, int row) {
      DoubleVector values = (DoubleVector) arguments.column(0);
      if (!values.isNull(row)) {
        histogram.add(values.values()[row]);
      }
    }

    @Override
    public void merge(AggregateFunction.Accumulator other) {
      histogram.merge(((Summarizer) other).histogram);
    }

    @Override
    public void finish(Vector result, int row) {
      result.set(row, histogram.isEmpty() ? null : summary.apply(histogram));
    }
  }
}
