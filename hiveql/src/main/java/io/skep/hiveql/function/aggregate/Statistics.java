package io.skep.hiveql.function.aggregate;

import io.skep.core.type.Primitive;
import io.skep.hiveql.function.define.Declaration;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Spread, correlation and regression. */
public final class Statistics extends AggregateFamily {
  private static final String PAIRS = " FROM (SELECT stack(3, 1, 3, 2, 5, 3, 7) AS (x, y)) t";

  /** Computes from the sums of squares and of products; NULL where it is undefined. */
  private interface Fit extends Serializable {
    @Nullable Double of(double xx, double yy, double xy);
  }

  public Statistics() {
    super("Statistics");
    defineSpread();
    definePairs();
  }

  private void defineSpread() {
    define("var_pop(double x)", "variance")
        .summary("The variance of a population.")
        .example("var_pop(x)" + NUMBERS, "5.5")
        .aggregate(by(Statistics::sameName));
    define("var_samp(double x)")
        .summary("The variance estimated from a sample; NULL for one value.")
        .example("var_samp(y)" + PAIRS, "4.0")
        .aggregate(by(Statistics::sameName));
    define("stddev_pop(double x)", "stddev", "std")
        .summary("The standard deviation of a population.")
        .example("round(stddev_pop(x), 3)" + NUMBERS, "2.345")
        .aggregate(by(Statistics::sameName));
    define("stddev_samp(double x)")
        .summary("The standard deviation estimated from a sample; NULL for one value.")
        .example("stddev_samp(y)" + PAIRS, "2.0")
        .aggregate(by(Statistics::sameName));
  }

  private void definePairs() {
    pair("covar_pop", "The covariance of a population.", "1.333")
        .aggregate(by(Statistics::sameName));
    pair("covar_samp", "The covariance estimated from a sample.", "2.0")
        .aggregate(by(Statistics::sameName));
    pair("corr", "Pearson's correlation; NULL if either side is constant.", "1.0")
        .aggregate(
            by(
                each ->
                    fit(
                        each,
                        (xx, yy, xy) ->
                            xx == 0 || yy == 0 ? null : xy / Math.sqrt(xx) / Math.sqrt(yy))));
    pair("regr_sxx", "The sum of the squared deviations of x.", "2.0")
        .aggregate(by(Statistics::sameName));
    pair("regr_syy", "The sum of the squared deviations of y.", "8.0")
        .aggregate(by(Statistics::sameName));
    pair("regr_sxy", "The sum of the products of the deviations.", "4.0")
        .aggregate(by(Statistics::sameName));
    pair("regr_slope", "The slope of the least-squares line.", "2.0")
        .aggregate(by(Statistics::slope));
    pair("regr_intercept", "Where the least-squares line has x = 0.", "1.0")
        .aggregate(
            by(
                each ->
                    each.call()
                        .call(
                            "-",
                            each.natively("regr_avgy", Primitive.DOUBLE),
                            each.call()
                                .call(
                                    "*",
                                    slope(each),
                                    each.natively("regr_avgx", Primitive.DOUBLE)))));
    pair("regr_r2", "The share of the variance of y that the least-squares line explains.", "1.0")
        .aggregate(by(each -> fit(each, Statistics::determination)));
    pair("regr_count", "The number of rows in which neither is NULL.", "3")
        .aggregate(by(each -> each.natively("regr_count", Primitive.BIGINT)));
    define("regr_avgx(number y, number x)")
        .summary("The mean of x where y is not NULL.")
        .example("regr_avgx(y, x)" + PAIRS, "2.0")
        .aggregate(by(each -> pairedMean(each, 1)));
    define("regr_avgy(number y, number x)")
        .summary("The mean of y where x is not NULL.")
        .example("regr_avgy(y, x)" + PAIRS, "5.0")
        .aggregate(by(each -> pairedMean(each, 0)));
  }

  private Declaration pair(String name, String summary, String result) {
    return define(name + "(double y, double x)")
        .summary(summary)
        .example("round(" + name + "(y, x), 3)" + PAIRS, result);
  }

  private static Expression sameName(Aggregation aggregation) {
    return aggregation.natively(aggregation.call().name(), Primitive.DOUBLE);
  }

  private static Expression slope(Aggregation aggregation) {
    return aggregation
        .call()
        .call(
            "/",
            aggregation.natively("regr_sxy", Primitive.DOUBLE),
            aggregation.natively("regr_sxx", Primitive.DOUBLE));
  }

  private static @Nullable Double determination(double xx, double yy, double xy) {
    if (xx == 0) {
      return null;
    }
    return yy == 0 ? 1 : xy * xy / yy / xx;
  }

  private static Expression fit(Aggregation aggregation, Fit fit) {
    return aggregation
        .finish(
            aggregation.natively("regr_sxx", Primitive.DOUBLE),
            aggregation.natively("regr_syy", Primitive.DOUBLE),
            aggregation.natively("regr_sxy", Primitive.DOUBLE))
        .returning(Primitive.DOUBLE)
        .value(row -> fit.of(row.getDouble(0), row.getDouble(1), row.getDouble(2)));
  }

  private static Expression pairedMean(Aggregation aggregation, int side) {
    Invocation call = aggregation.call();
    Expression paired =
        call.call(
            "if",
            new Expression.IsNull(call.argument(1 - side)),
            Literal.NULL,
            call.argument(side));
    return Sums.mean(
        new Aggregation(Invocation.of("avg", call.context(), paired), aggregation.aggregator()));
  }
}
