package io.skep.hiveql.explain;

import io.skep.core.text.Values;
import io.skep.core.type.Primitive;
import io.skep.hiveql.function.define.Constants;
import io.skep.hiveql.parse.StringLiterals;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expression.Comparator;
import io.skep.hiveql.plan.FunctionNames;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.plan.WindowSpec;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints the expressions of one plan much as they would be written. */
final class ExpressionPrinter {
  private static final int MAX_LISTED = 100;

  private final Map<Symbol, String> names = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final ZoneId zone;

  ExpressionPrinter(ZoneId zone) {
    this.zone = zone;
  }

  /** Lets a symbol that merely passes another on go by the same name. */
  void rename(Symbol symbol, Symbol source) {
    names.putIfAbsent(symbol, name(source));
  }

  String print(Expression expression) {
    return switch (Constants.unwrap(expression)) {
      case Symbol symbol -> name(symbol);
      case Literal literal -> literal(literal);
      case Expression.Call call -> call(call);
      case Expression.Case choice ->
          "CASE %s ELSE %s END"
              .formatted(
                  join(
                      choice.branches(),
                      " ",
                      when -> "WHEN " + print(when.condition()) + " THEN " + print(when.result())),
                  print(choice.otherwise()));
      case Expression.Coalesce coalesce -> "coalesce(" + list(coalesce.operands()) + ")";
      case Expression.Comparison(Comparator comparator, Expression left, Expression right) ->
          operand(left) + " " + symbolOf(comparator) + " " + operand(right);
      case Expression.In in -> operand(in.value()) + " IN (" + list(in.candidates()) + ")";
      case Expression.IsNull test -> operand(test.value()) + " IS NULL";
      case Expression.Not not -> "NOT " + operand(not.operand());
      case Expression.And and -> join(and.terms(), " AND ", this::term);
      case Expression.Or or -> join(or.terms(), " OR ", this::term);
      case Expression.ScalarSubquery _ -> "(subquery)";
      case Expression.Among among ->
          print(among.value()) + " IN (keys of " + among.source().table().name() + ")";
      case Expression.Exists _ -> "EXISTS (subquery)";
      case Expression.InSubquery in -> "(" + list(in.values()) + ") IN (subquery)";
    };
  }

  String list(List<? extends Expression> expressions) {
    return join(expressions, ", ", this::print);
  }

  String keys(List<SortKey> keys) {
    return join(
        keys,
        ", ",
        key ->
            print(key.key())
                + (key.ascending() ? "" : " DESC")
                + (key.ascending() != key.nullsFirst()
                    ? ""
                    : " NULLS " + (key.nullsFirst() ? "FIRST" : "LAST")));
  }

  String print(AggregateCall call) {
    return "%s(%s%s%s)%s"
        .formatted(
            FunctionNames.withoutVariants(call.function().name()),
            call.distinct() ? "DISTINCT " : "",
            call.arguments().isEmpty() ? "" : list(call.arguments()),
            call.ordering().isEmpty() ? "" : " ORDER BY " + keys(call.ordering()),
            call.filter().equals(Literal.TRUE) ? "" : " FILTER (" + print(call.filter()) + ")");
  }

  String print(PlanNode.WindowCall call) {
    WindowSpec window = call.window();
    StringJoiner over = new StringJoiner(" ", " OVER (", ")");
    if (!window.partitionBy().isEmpty()) {
      over.add("PARTITION BY " + list(window.partitionBy()));
    }
    if (!window.orderBy().isEmpty()) {
      over.add("ORDER BY " + keys(window.orderBy()));
    }
    WindowSpec.Frame frame = window.frame();
    if (frame != null) {
      over.add(frame.range() ? "RANGE" : "ROWS");
      over.add("BETWEEN " + bound(frame.start()) + " AND " + bound(frame.end()));
    }
    return print(call.call()) + (call.ignoreNulls() ? " IGNORE NULLS" : "") + over;
  }

  static <T> String join(List<T> items, String separator, Function<T, String> printer) {
    String more =
        items.size() > MAX_LISTED ? separator + "(" + (items.size() - MAX_LISTED) + " more)" : "";
    return items.stream().limit(MAX_LISTED).map(printer).collect(Collectors.joining(separator))
        + more;
  }

  private String name(Symbol symbol) {
    return names.computeIfAbsent(
        symbol,
        _ -> {
          int use = uses.merge(symbol.name(), 1, Integer::sum);
          return use == 1 ? symbol.name() : symbol.name() + "#" + use;
        });
  }

  private String literal(Literal literal) {
    if (literal.value() == null) {
      return "NULL";
    }
    String text = Values.print(literal.type(), literal.value(), zone);
    return literal.type().isNumeric() || literal.type() == Primitive.BOOLEAN
        ? text
        : StringLiterals.quote(text);
  }

  private String call(Expression.Call call) {
    String name = FunctionNames.withoutVariants(call.function().name());
    List<Expression> arguments = call.arguments();
    if (name.equals("cast")) {
      return "CAST(" + print(arguments.getFirst()) + " AS " + call.type() + ")";
    }
    return isOperator(call)
        ? operand(arguments.getFirst()) + " " + name + " " + operand(arguments.getLast())
        : name + "(" + list(arguments) + ")";
  }

  private String operand(Expression operand) {
    return operand instanceof Expression.Condition
            || (operand instanceof Expression.Call call && isOperator(call))
        ? "(" + print(operand) + ")"
        : print(operand);
  }

  private String term(Expression term) {
    return term instanceof Expression.And || term instanceof Expression.Or
        ? operand(term)
        : print(term);
  }

  private static boolean isOperator(Expression.Call call) {
    return call.arguments().size() == 2
        && "+-*/%&|^".indexOf(call.function().name().charAt(0)) >= 0;
  }

  private static String bound(WindowSpec.Bound bound) {
    String kind = bound.kind().name().replace('_', ' ');
    return bound.offset() > 0 ? bound.offset() + " " + kind : kind;
  }

  private static String symbolOf(Comparator comparator) {
    return switch (comparator) {
      case EQUAL -> "=";
      case NOT_EQUAL -> "<>";
      case LESS -> "<";
      case LESS_OR_EQUAL -> "<=";
      case GREATER -> ">";
      case GREATER_OR_EQUAL -> ">=";
      case NULL_SAFE_EQUAL -> "<=>";
    };
  }
}
