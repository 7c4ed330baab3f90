package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.SourcePosition;
import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.AggregateCall;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.FunctionNames;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.PlanNode.Assignment;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the aggregates of one SELECT, and restates its expressions in terms of its groups. */
final class Aggregation {
  /** A use of {@code grouping()}, whose keys may not have been analyzed yet. */
  private record GroupingCall(Symbol placeholder, List<Expression> keys, Node syntax) {}

  private final Rows input;
  private final Set<Symbol> columns;
  private final Environment env;
  private final Symbol groupingId;
  private final List<Assignment<AggregateCall>> calls = new ArrayList<>();
  private final Map<AggregateCall, Symbol> knownCalls = new HashMap<>();
  private final List<GroupingCall> groupingCalls = new ArrayList<>();
  private final Map<Symbol, SourcePosition> references = new HashMap<>();
  private final Map<Expression, Symbol> keys = new LinkedHashMap<>();
  private final Map<Expression, Expression> replacements = new HashMap<>();

  private Grouping grouping = Grouping.NONE;
  private boolean grouped;

  Aggregation(Rows input, Environment env) {
    this.input = input;
    this.columns = new HashSet<>(input.node().outputs());
    this.env = env;
    this.groupingId = env.symbol("grouping__id", Primitive.BIGINT);
  }

  void group(Grouping clause) {
    grouping = clause;
    grouped = true;
    for (Expression key : clause.keys()) {
      keys.put(key, env.symbol(key instanceof Symbol symbol ? symbol.name() : "key", key.type()));
    }
  }

  boolean isActive() {
    return grouped || !calls.isEmpty();
  }

  /** Whether the value uses nothing that this SELECT computes, such as an aggregate or window. */
  boolean isAboutOneRow(Expression value) {
    // Symbols are numbered as they are made, and the grouping id is this SELECT's first.
    return Expressions.symbols(value).stream().allMatch(symbol -> symbol.id() < groupingId.id());
  }

  boolean usesOnlyOuterColumns(List<Expression> values) {
    List<Symbol> used =
        values.stream().flatMap(value -> Expressions.symbols(value).stream()).toList();
    return !used.isEmpty() && Collections.disjoint(columns, used);
  }

  /** Whether the value is the same for all the rows of a group. */
  boolean isGrouped(Expression value) {
    return !isActive()
        || Collections.disjoint(columns, Expressions.symbols(Expressions.replace(value, keys)));
  }

  /** The order that a function must follow if its result depends on it. */
  RowOrder inputOrder() {
    return input.order();
  }

  Symbol add(AggregateCall call) {
    Symbol symbol = knownCalls.get(call);
    if (symbol == null) {
      symbol =
          env.symbol(
              FunctionNames.withoutVariants(call.function().name()), call.function().returnType());
      calls.add(new Assignment<>(symbol, call));
      knownCalls.put(call, symbol);
    }
    return symbol;
  }

  Symbol groupingId() {
    return groupingId;
  }

  Symbol addGroupingCall(List<Expression> arguments, Node syntax) {
    for (GroupingCall call : groupingCalls) {
      if (call.keys().equals(arguments)) {
        return call.placeholder();
      }
    }
    Symbol placeholder = env.symbol("grouping", Primitive.BIGINT);
    groupingCalls.add(new GroupingCall(placeholder, arguments, syntax));
    return placeholder;
  }

  /** Notes where a column is used outside of aggregates, for the error if it is no key. */
  void noteReference(Symbol column, Node where) {
    references.putIfAbsent(column, where.position());
  }

  /** The groups, or the input itself if there is neither a grouping nor an aggregate. */
  Rows plan() {
    Expression id = grouping.sets().isEmpty() ? Literal.of(0L) : groupingId;
    replacements.put(groupingId, id);
    groupingCalls.forEach(call -> replacements.put(call.placeholder(), groupingBits(call, id)));
    if (!isActive()) {
      return input;
    }

    List<Assignment<Expression>> assignments = new ArrayList<>();
    keys.forEach(
        (key, symbol) -> {
          assignments.add(new Assignment<>(symbol, key));
          if (!(key instanceof Literal)) {
            replacements.put(key, symbol);
          }
        });
    List<Symbol> order = new ArrayList<>(keys.values());
    PlanNode.GroupingSets sets = null;
    if (!grouping.sets().isEmpty()) {
      sets = new PlanNode.GroupingSets(grouping.sets(), groupingId);
      order.add(groupingId);
    }
    return new Rows(
        new PlanNode.Aggregate(input.node(), assignments, sets, List.copyOf(calls)),
        List.of(),
        RowOrder.grouped(order));
  }

  /** An expression over the input, restated over what {@link #plan} gave. */
  Expression rewrite(Expression value) {
    Expression rewritten = Expressions.replace(value, replacements);
    if (isActive()) {
      for (Symbol symbol : Expressions.symbols(rewritten)) {
        if (columns.contains(symbol)) {
          throw notInGroupBy(symbol);
        }
      }
    }
    return rewritten;
  }

  /** The same for a whole select item: a constant key too is NULL in the sets that lack it. */
  Expression rewriteItem(Expression value) {
    Symbol key = grouping.sets().isEmpty() ? null : keys.get(value);
    return key != null ? key : rewrite(value);
  }

  private Expression groupingBits(GroupingCall call, Expression id) {
    Expression bits = Literal.of(0L);
    for (Expression argument : call.keys()) {
      int position = grouping.keys().indexOf(argument);
      if (position < 0) {
        throw Errors.invalid(call.syntax(), "Each argument of grouping() must be a GROUP BY key");
      }
      Expression shifted = env.call("shiftright", id, Literal.of(keys.size() - 1 - position));
      Expression bit = env.call("&", shifted, Literal.of(1L));
      bits =
          bits instanceof Literal
              ? bit
              : env.call("|", env.call("shiftleft", bits, Literal.of(1)), bit);
    }
    return bits;
  }

  private SkepException notInGroupBy(Symbol column) {
    SkepException error =
        new SkepException(
            ErrorCode.NOT_IN_GROUP_BY, "Expression not in GROUP BY key '" + column.name() + "'");
    SourcePosition position = references.get(column);
    return position == null ? error : error.at(position);
  }
}
