package io.skep.engine.sql;

import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes expressions. Each has exactly its type, and needs no parentheses around it. */
public final class ExpressionWriter {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d+)}");

  /** Writing a longer argument twice, at each level of nesting, would grow too fast. */
  private static final int MAX_REPEATED_LENGTH = 400;

  /** DuckDB plans an OR of ANDs in time that grows faster than the square of their number. */
  private static final int MAX_OPTIMIZED_ALTERNATIVES = 100;

  private final SqlDialect dialect;
  private final Literals literals;
  private final Nesting nesting;
  private final Function<PlanNode, String> subqueries;

  ExpressionWriter(SqlDialect dialect, Nesting nesting, Function<PlanNode, String> subqueries) {
    this.dialect = dialect;
    this.literals = new Literals(dialect);
    this.nesting = nesting;
    this.subqueries = subqueries;
  }

  public String write(Expression expression) {
    return nesting.deeper(() -> text(expression));
  }

  /** Writes the condition of a WHERE or an ON, in which NULL and FALSE come to the same. */
  public String condition(Expression condition) {
    return nesting.deeper(
        () ->
            switch (condition) {
              case Expression.And and ->
                  "(" + SqlText.join(" AND ", and.terms(), this::condition) + ")";
              case Expression.Or or -> alternatives(or.terms(), this::condition);
              case Expression.InSubquery in -> membership(in);
              case Expression.Not(Expression.InSubquery in) -> "(NOT " + membership(in) + ")";
              default -> text(condition);
            });
  }

  /** The call's FILTER clause with a space before it, or nothing. */
  public String filter(AggregateCall call) {
    return call.filter().equals(Literal.TRUE) ? "" : " FILTER (WHERE " + write(call.filter()) + ")";
  }

  public String list(List<Expression> expressions) {
    return SqlText.list(expressions, this::write);
  }

  /** An ORDER BY clause with a space before it, or nothing. */
  public String orderBy(List<SortKey> keys) {
    return sorting(" ORDER BY ", keys);
  }

  /** The words and then the keys, or nothing if no key varies. */
  public String sorting(String words, List<SortKey> keys) {
    List<SortKey> varying = keys.stream().filter(key -> !(key.key() instanceof Literal)).toList();
    return varying.isEmpty()
        ? ""
        : words + SqlText.list(varying, key -> sortable(key.key()) + direction(key));
  }

  /** What to order by in the place of the value. */
  public String sortable(Expression value) {
    return dialect.sortable(write(value), value.type());
  }

  public static String direction(SortKey key) {
    return (key.ascending() ? " ASC" : " DESC")
        + (key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST");
  }

  /** Puts the arguments in place of a template's {@code {0}}, {@code {1}} and so on. */
  private static String fill(String template, List<String> arguments) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(mark -> Matcher.quoteReplacement(arguments.get(position(mark))));
  }

  private String text(Expression expression) {
    return switch (expression) {
      case Symbol symbol -> SqlText.name(symbol);
      case Literal literal -> literals.write(literal.type(), literal.value());
      case Expression.Call call -> call(call);
      case Expression.Case choice -> choice(choice, this::write);
      case Expression.Coalesce coalesce -> "COALESCE(" + list(coalesce.operands()) + ")";
      case Expression.ScalarSubquery scalar -> subquery(scalar.query());
      case Expression.Comparison(var comparator, var left, var right) ->
          "(" + sortable(left) + operator(comparator) + sortable(right) + ")";
      case Expression.In in -> "(" + write(in.value()) + " IN (" + list(in.candidates()) + "))";
      case Expression.IsNull test -> "(" + write(test.value()) + " IS NULL)";
      case Expression.Not(Expression.IsNull test) -> "(" + write(test.value()) + " IS NOT NULL)";
      case Expression.Not not -> "(NOT " + write(not.operand()) + ")";
      case Expression.And and -> "(" + SqlText.join(" AND ", and.terms(), this::write) + ")";
      case Expression.Or or -> alternatives(or.terms(), this::write);
      case Expression.Among _ ->
          throw new IllegalArgumentException("No engine sees a scan's condition");
      case Expression.Exists exists -> "(EXISTS " + subquery(exists.query()) + ")";
      case Expression.InSubquery in ->
          dialect.hasThreeValuedIn() ? membership(in) : threeValued(in);
    };
  }

  private String membership(Expression.InSubquery in) {
    return "((" + list(in.values()) + ") IN " + subquery(in.query()) + ")";
  }

  /** With no match, IN is unknown if its comparison with any row is. */
  private String threeValued(Expression.InSubquery in) {
    List<Expression> equalities = new ArrayList<>();
    for (Symbol column : in.query().outputs()) {
      equalities.add(
          new Expression.Comparison(
              Expression.Comparator.EQUAL, in.values().get(equalities.size()), column));
    }
    PlanNode unknown =
        new PlanNode.Filter(in.query(), new Expression.IsNull(Expressions.and(equalities)));
    return "CASE WHEN %s THEN TRUE WHEN EXISTS %s THEN NULL ELSE FALSE END"
        .formatted(membership(in), subquery(unknown));
  }

  private String alternatives(List<Expression> terms, Function<Expression, String> writer) {
    String sql = "(" + SqlText.join(" OR ", terms, writer) + ")";
    // The casts hide the terms from the engine's optimizer.
    return terms.stream().filter(Expression.And.class::isInstance).count()
            > MAX_OPTIMIZED_ALTERNATIVES
        ? dialect.cast(dialect.cast(sql, Primitive.TINYINT), Primitive.BOOLEAN)
        : sql;
  }

  private String subquery(PlanNode query) {
    return "(" + subqueries.apply(query) + ")";
  }

  /** A CASE whose results the caller writes. */
  public String choice(Expression.Case choice, Function<Expression, String> result) {
    if (choice.branches().isEmpty()) {
      return result.apply(choice.otherwise());
    }
    StringBuilder sql = new StringBuilder("CASE");
    for (Expression.When branch : choice.branches()) {
      sql.append(" WHEN ").append(write(branch.condition()));
      sql.append(" THEN ").append(result.apply(branch.result()));
    }
    return sql.append(" ELSE ").append(result.apply(choice.otherwise())).append(" END").toString();
  }

  private String call(Expression.Call call) {
    ScalarFunction function = call.function();
    List<String> arguments = new ArrayList<>();
    for (Expression argument : call.arguments()) {
      arguments.add(write(argument));
    }
    String template = function.nativeForms().get(dialect.templates());
    if (template == null || (function.kernel() != null && repeatsWork(template, call, arguments))) {
      return dialect.kernel(function) + "(" + String.join(", ", arguments) + ")";
    }
    return dialect.cast(fill(template, arguments), function.returnType());
  }

  /** Whether the template names twice an argument that is long, or may differ each time. */
  private static boolean repeatsWork(String template, Expression.Call call, List<String> written) {
    BitSet seen = new BitSet();
    for (Matcher mark = PLACEHOLDER.matcher(template); mark.find(); ) {
      int position = position(mark);
      if (seen.get(position)
          && (written.get(position).length() > MAX_REPEATED_LENGTH
              || !Expressions.isPure(call.arguments().get(position)))) {
        return true;
      }
      seen.set(position);
    }
    return false;
  }

  private static int position(MatchResult mark) {
    return Integer.parseInt(mark.group(1));
  }

  private static String operator(Expression.Comparator comparator) {
    return switch (comparator) {
      case EQUAL -> " = ";
      case NOT_EQUAL -> " <> ";
      case LESS -> " < ";
      case LESS_OR_EQUAL -> " <= ";
      case GREATER -> " > ";
      case GREATER_OR_EQUAL -> " >= ";
      case NULL_SAFE_EQUAL -> " IS NOT DISTINCT FROM ";
    };
  }
}
