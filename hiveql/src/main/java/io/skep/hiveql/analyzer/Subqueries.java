package io.skep.hiveql.analyzer;

import io.skep.core.type.Primitive;
import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.PlanNodes;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Query;
import java.util.ArrayList;
import java.util.List;

/** Plans the subqueries of a clause. They may use its columns; engines undo the correlation. */
final class Subqueries {
  private final ExpressionAnalyzer expressions;
  private final Environment env;

  Subqueries(ExpressionAnalyzer expressions) {
    this.expressions = expressions;
    this.env = expressions.environment();
  }

  Expression exists(Query query) {
    return new Expression.Exists(plan(query).node());
  }

  Expression scalar(Query query) {
    Rows rows = plan(query, 1);
    return new Expression.ScalarSubquery(
        Projection.exactly(rows.node(), rows.symbols(), env.planning()));
  }

  Expression in(Expr operand, Query query) {
    Rows rows = plan(query);
    List<Expression> values =
        operand instanceof Expr.Row row && rows.fields().size() > 1
            ? expressions.analyze(row.fields())
            : List.of(expressions.analyze(operand));
    requireColumns(query, rows, values.size());
    List<Expression> converted = new ArrayList<>();
    List<Expression> candidates = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      List<Expression> pair =
          env.coercions().comparable(List.of(values.get(i), rows.fields().get(i).symbol()));
      converted.add(pair.getFirst());
      candidates.add(pair.getLast());
    }
    if (values.size() > 1 && !PlanNodes.outerSymbols(rows.node()).isEmpty()) {
      return correlatedRowIn(converted, candidates, rows.node());
    }
    return new Expression.InSubquery(
        List.copyOf(converted), Projection.exactly(rows.node(), candidates, env.planning()));
  }

  /** Engines do not undo the correlation of IN over several columns, but they do that of EXISTS. */
  private static Expression correlatedRowIn(
      List<Expression> values, List<Expression> candidates, PlanNode query) {
    List<Expression> equalities = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      equalities.add(
          new Expression.Comparison(Expression.Comparator.EQUAL, values.get(i), candidates.get(i)));
    }
    Expression equal = Expressions.and(equalities);
    Expression matches = new Expression.Exists(new PlanNode.Filter(query, equal));
    Expression might =
        new Expression.Exists(new PlanNode.Filter(query, new Expression.IsNull(equal)));
    return Expressions.or(
        List.of(matches, Expressions.and(List.of(might, Literal.nullOf(Primitive.BOOLEAN)))));
  }

  /** ALL holds where ANY of the opposite comparison does not. */
  Expression quantified(Expr.Quantified comparison) {
    String symbol = comparison.all() ? opposite(comparison) : comparison.symbol();
    Expression any =
        symbol.equals("=")
            ? in(comparison.operand(), comparison.query())
            : any(comparison.operand(), symbol, comparison.query());
    return comparison.all() ? Expressions.not(any) : any;
  }

  /** If any value passes, the least or the greatest does. If none does, a NULL might have. */
  private Expression any(Expr operand, String symbol, Query query) {
    Rows rows = plan(query, 1);
    List<Expression> pair =
        env.coercions()
            .comparable(List.of(expressions.analyze(operand), rows.fields().getFirst().symbol()));
    Expression value = pair.getFirst();
    Aggregation summary = new Aggregation(rows, env);
    Expression least = aggregate("min", List.of(pair.getLast()), summary);
    Expression greatest = aggregate("max", List.of(pair.getLast()), summary);
    Expression count = aggregate("count", List.of(), summary);
    Expression known = aggregate("count", List.of(pair.getLast()), summary);
    Expression passes =
        Expressions.or(
            List.of(
                env.call(symbol, value, least),
                env.call(symbol, value, greatest),
                Expressions.and(
                    List.of(env.call("<", known, count), Literal.nullOf(Primitive.BOOLEAN)))));
    Expression result = Expressions.and(List.of(env.call(">", count, Literal.of(0L)), passes));
    return new Expression.ScalarSubquery(
        new PlanNode.Project(
            summary.plan().node(),
            List.of(new Assignment<>(env.symbol("any", Primitive.BOOLEAN), result))));
  }

  private Expression aggregate(String name, List<Expression> arguments, Aggregation summary) {
    FunctionDefinition.Aggregate function =
        (FunctionDefinition.Aggregate) FunctionCatalog.builtIn().get(name).binder();
    return function.bind(
        arguments,
        new CallSite(false, false, Literal.TRUE, List.of(), (call, _) -> summary.add(call)),
        env.bind());
  }

  private static String opposite(Expr.Quantified comparison) {
    return switch (comparison.symbol()) {
      case "=" -> "<>";
      case "<>" -> "=";
      case "<" -> ">=";
      case "<=" -> ">";
      case ">" -> "<=";
      case ">=" -> "<";
      default -> throw Errors.invalid(comparison, "ALL cannot follow " + comparison.symbol());
    };
  }

  private Rows plan(Query query) {
    return QueryPlanner.plan(query, env.withOuter(expressions));
  }

  private Rows plan(Query query, int columns) {
    Rows rows = plan(query);
    requireColumns(query, rows, columns);
    return rows;
  }

  private static void requireColumns(Query query, Rows rows, int count) {
    if (rows.fields().size() != count) {
      throw Errors.invalid(
          query,
          "The subquery has %d columns where %d can be used"
              .formatted(rows.fields().size(), count));
    }
  }
}
