package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.AggregateFunction;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.WindowSpec;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Window;
import java.util.List;
import java.util.Locale;

/** Binds one call of a scalar, aggregate or window function. */
final class CallAnalyzer {
  /** A function's typing rule, whichever kind of function it is. */
  @FunctionalInterface
  private interface Rule {
    Expression bind(
        List<Expression> arguments, FunctionDefinition.Aggregator aggregator, BindContext context);
  }

  private final Expr.Call call;

  private final String name;
  private final ExpressionAnalyzer expressions;
  private final Clause clause;
  private final Environment env;

  CallAnalyzer(Expr.Call call, ExpressionAnalyzer expressions) {
    this.call = call;
    this.name = nameOf(call);
    this.expressions = expressions;
    this.clause = expressions.clause();
    this.env = expressions.environment();
  }

  static String nameOf(Expr.Call call) {
    return call.name().toString().toLowerCase(Locale.ROOT);
  }

  /** The function that is called. A view keeps a permanent one's database, as it does a table's. */
  static FunctionDefinition function(Expr.Call call, Environment env) {
    FunctionDefinition function = env.planning().context().functions().get(nameOf(call));
    if (function.name().endsWith("." + call.name().object().name())) {
      env.edits().replace(call.name().span(), () -> Identifier.quote(function.name()));
    }
    return function;
  }

  Expression analyze() {
    if (name.equals("grouping")) {
      return grouping();
    }
    return switch (function(call, env).binder()) {
      case FunctionDefinition.Scalar scalar -> scalar(scalar);
      case FunctionDefinition.Aggregate aggregate ->
          call.over() == null
              ? aggregate(aggregate::bind)
              : window(aggregate::bind, call.over(), true);
      case FunctionDefinition.Ranking ranking -> ranking(ranking);
      case FunctionDefinition.Generator _, FunctionDefinition.TableFunction _ ->
          throw new SkepException(
              ErrorCode.MISPLACED_TABLE_FUNCTION,
              "The table function " + name + " must be a whole select item or a LATERAL VIEW");
    };
  }

  private Expression scalar(FunctionDefinition.Scalar scalar) {
    if (call.distinct()
        || call.ignoreNulls()
        || call.filter() != null
        || call.over() != null
        || !call.withinGroup().isEmpty()) {
      throw Errors.invalid(call, name + " is not an aggregate or window function");
    }
    return scalar.bind(expressions.arguments(call.arguments()), env.bind());
  }

  private Expression grouping() {
    if (clause.aggregation() == null || call.arguments().isEmpty()) {
      throw Errors.invalid(call, "grouping() takes GROUP BY keys, in SELECT, HAVING or ORDER BY");
    }
    return clause.aggregation().addGroupingCall(expressions.analyze(call.arguments()), call);
  }

  private Expression ranking(FunctionDefinition.Ranking ranking) {
    if (call.over() != null) {
      return window(ranking::bind, call.over(), false);
    }
    if (!call.withinGroup().isEmpty()) {
      return aggregate(ranking::bind);
    }
    Window enclosing = clause.windows() == null ? null : clause.windows().enclosing();
    if (enclosing != null) {
      return window(ranking::bind, enclosing, false);
    }
    throw Errors.invalid(call, name + " needs an OVER clause");
  }

  private Expression aggregate(Rule rule) {
    Aggregation aggregation = clause.aggregation();
    if (aggregation == null) {
      return ofEnclosingQuery();
    }
    ExpressionAnalyzer rows = new ExpressionAnalyzer(clause.inAggregate(), env);
    List<Expression> arguments = arguments(rows);
    if (env.outer() != null && aggregation.usesOnlyOuterColumns(arguments)) {
      return ofEnclosingQuery();
    }
    return bind(
        rule,
        arguments,
        rows,
        (bound, _) -> {
          if (!bound.arguments().stream().allMatch(aggregation::isAboutOneRow)) {
            throw new SkepException(
                ErrorCode.MISPLACED_AGGREGATE,
                "The argument of " + name + " is itself an aggregate");
          }
          return aggregation.add(inOrder(bound, aggregation.inputOrder()));
        });
  }

  /** In a subquery, an aggregate may be about the groups of the query around it. */
  private Expression ofEnclosingQuery() {
    ExpressionAnalyzer outer = env.outer();
    if (outer != null && outer.clause().aggregation() != null) {
      return outer.analyze(call);
    }
    String where =
        clause.aggregation() == null || outer == null ? clause.name() : outer.clause().name();
    throw new SkepException(
        ErrorCode.MISPLACED_AGGREGATE, "The aggregate " + name + " cannot be used in " + where);
  }

  private static AggregateCall inOrder(AggregateCall call, RowOrder input) {
    // A user's class gets the order that a subquery states, and no sort that no one asked for.
    boolean user =
        call.function().accumulator() instanceof AggregateFunction.UserAccumulatorFactory;
    List<SortKey> order = user ? input.stated() : input.all();
    return (user || call.function().orderSensitive()) && !call.distinct()
        ? new AggregateCall(
            call.function(),
            call.arguments(),
            false,
            call.filter(),
            call.ordering().isEmpty() ? order : call.ordering())
        : call;
  }

  private Expression window(Rule rule, Window over, boolean framed) {
    Windows windows = clause.windows();
    if (windows == null) {
      throw Errors.invalid(
          call, "The window function " + name + " cannot be used in " + clause.name());
    }
    Window resolved = windows.resolve(over);
    WindowSpec window = Frames.analyze(resolved, framed, expressions);
    return bind(
        rule,
        windows.within(resolved, () -> arguments(expressions)),
        expressions,
        (bound, ignoreNulls) ->
            windows.add(name, new PlanNode.WindowCall(bound, ignoreNulls, window)));
  }

  private List<Expression> arguments(ExpressionAnalyzer rows) {
    boolean countsRows =
        name.equals("count")
            && !call.distinct()
            && call.arguments().size() == 1
            && call.arguments().getFirst() instanceof Expr.Star star
            && star.qualifier().isEmpty();
    return countsRows ? List.of() : rows.arguments(call.arguments());
  }

  private Expression bind(
      Rule rule,
      List<Expression> arguments,
      ExpressionAnalyzer rows,
      CallSite.Placement placement) {
    Expression filter = call.filter() == null ? Literal.TRUE : rows.condition(call.filter());
    List<SortKey> withinGroup = rows.sortKeys(call.withinGroup());
    CallSite site =
        new CallSite(call.distinct(), call.ignoreNulls(), filter, withinGroup, placement);
    return rule.bind(arguments, site, env.bind());
  }
}
