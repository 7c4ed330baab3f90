package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.keyword;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.span;
import static java.util.Objects.requireNonNull;

import io.skep.core.error.SourcePosition;
import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.grammar.HiveQlParser.CallContext;
import io.skep.hiveql.grammar.HiveQlParser.ComparatorContext;
import io.skep.hiveql.grammar.HiveQlParser.ComparisonContext;
import io.skep.hiveql.grammar.HiveQlParser.ConditionContext;
import io.skep.hiveql.grammar.HiveQlParser.DistinctTestContext;
import io.skep.hiveql.grammar.HiveQlParser.ExpressionContext;
import io.skep.hiveql.grammar.HiveQlParser.ExpressionsContext;
import io.skep.hiveql.grammar.HiveQlParser.MembershipContext;
import io.skep.hiveql.grammar.HiveQlParser.OperandContext;
import io.skep.hiveql.grammar.HiveQlParser.OrderByContext;
import io.skep.hiveql.grammar.HiveQlParser.PartitionSpecContext;
import io.skep.hiveql.grammar.HiveQlParser.PatternTestContext;
import io.skep.hiveql.grammar.HiveQlParser.PatternsTestContext;
import io.skep.hiveql.grammar.HiveQlParser.PrimaryContext;
import io.skep.hiveql.grammar.HiveQlParser.RangeTestContext;
import io.skep.hiveql.grammar.HiveQlParser.SelectorContext;
import io.skep.hiveql.grammar.HiveQlParser.SortItemContext;
import io.skep.hiveql.grammar.HiveQlParser.SortItemsContext;
import io.skep.hiveql.grammar.HiveQlParser.TestContext;
import io.skep.hiveql.grammar.HiveQlParser.TruthTestContext;
import io.skep.hiveql.grammar.HiveQlParser.ValueContext;
import io.skep.hiveql.grammar.HiveQlParser.WhereContext;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.PartitionSpec;
import io.skep.hiveql.syntax.SortItem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds expressions from the grammar's flat chains of operators, by Hive's precedence. */
final class ExpressionBuilder {
  /** The operators of a value, from the loosest to the tightest. */
  private static final Map<String, Integer> PRECEDENCE =
      Map.of("|", 1, "&", 2, "||", 3, "+", 4, "-", 4, "*", 5, "/", 5, "%", 5, "div", 5, "^", 6);

  private final QueryBuilder queries;
  private final ChainLimit chains;
  private final PrimaryBuilder primaries;

  ExpressionBuilder(QueryBuilder queries, ChainLimit chains) {
    this.queries = queries;
    this.chains = chains;
    this.primaries = new PrimaryBuilder(queries);
  }

  List<Expr> list(@Nullable ExpressionsContext context) {
    return context == null ? List.of() : each(context.expression(), this::build);
  }

  /** The keys of a BY clause, which may stand in one pair of parentheses. */
  List<Expr> keys(@Nullable ExpressionsContext context) {
    List<Expr> keys = list(context);
    return keys.size() == 1 ? fields(keys.getFirst()) : keys;
  }

  /** The members of a row, or else the one expression. */
  static List<Expr> fields(Expr expression) {
    return expression instanceof Expr.Row row ? row.fields() : List.of(expression);
  }

  @Nullable Expr where(@Nullable WhereContext context) {
    return context == null ? null : build(context.expression());
  }

  List<SortItem> orderBy(@Nullable OrderByContext context) {
    return context == null ? List.of() : sortItems(context.sortItems());
  }

  List<SortItem> sortItems(SortItemsContext context) {
    return each(context.sortItem(), this::sortItem);
  }

  private SortItem sortItem(SortItemContext context) {
    SortItem.Nulls nulls = SortItem.Nulls.UNSPECIFIED;
    if (context.NULLS() != null) {
      nulls = context.FIRST() != null ? SortItem.Nulls.FIRST : SortItem.Nulls.LAST;
    }
    return new SortItem(build(context.expression()), context.DESC() == null, nulls);
  }

  static List<SortItem> ascending(List<Expr> keys) {
    return each(keys, key -> new SortItem(key, true, SortItem.Nulls.UNSPECIFIED));
  }

  PartitionSpec partition(@Nullable PartitionSpecContext context) {
    if (context == null) {
      return PartitionSpec.NONE;
    }
    return new PartitionSpec(
        each(
            context.partitionEntry(),
            entry ->
                new PartitionSpec.Entry(
                    identifier(entry.identifier()),
                    entry.comparator() == null ? "=" : symbol(entry.comparator()),
                    optional(entry.value(), this::value))));
  }

  Expr.Call generator(CallContext context) {
    if (primaries.call(context) instanceof Expr.Call call) {
      return call;
    }
    throw SyntaxErrors.at(context.getStart(), "expected a table-generating function");
  }

  Expr build(ExpressionContext context) {
    if (context.getChildCount() == 1) {
      return condition((ConditionContext) context.getChild(0));
    }
    List<Expr> alternatives = new ArrayList<>();
    List<Expr> terms = new ArrayList<>();
    for (ParseTree child : context.children) {
      if (child instanceof ConditionContext condition) {
        terms.add(condition(condition));
      } else if (token(child).getType() == HiveQlParser.OR) {
        alternatives.add(allOf(terms));
        terms.clear();
      }
    }
    alternatives.add(allOf(terms));
    return anyOf(alternatives);
  }

  private static Expr allOf(List<Expr> terms) {
    if (terms.size() == 1) {
      return terms.getFirst();
    }
    return new Expr.And(
        terms.getFirst().position(),
        terms.stream()
            .flatMap(term -> term instanceof Expr.And and ? and.terms().stream() : Stream.of(term))
            .toList());
  }

  private static Expr anyOf(List<Expr> terms) {
    if (terms.size() == 1) {
      return terms.getFirst();
    }
    return new Expr.Or(
        terms.getFirst().position(),
        terms.stream()
            .flatMap(term -> term instanceof Expr.Or or ? or.terms().stream() : Stream.of(term))
            .toList());
  }

  private Expr condition(ConditionContext context) {
    int links = context.getChildCount() - 1;
    if (links == 0) {
      return value((ValueContext) context.getChild(0));
    }
    chains.enter(links, context);
    Deque<TestContext> tests = new ArrayDeque<>(context.test());
    Expr result = value(context.value());
    while (!tests.isEmpty()) {
      result = test(result, tests);
    }
    for (TerminalNode not : context.NOT().reversed()) {
      result = new Expr.Not(position(not.getSymbol()), result);
    }
    chains.leave(links);
    return result;
  }

  /** Applies the first of the tests. */
  private Expr test(Expr left, Deque<TestContext> tests) {
    TestContext test = tests.removeFirst();
    SourcePosition at = position(test);
    boolean negated = test.getToken(HiveQlParser.NOT, 0) != null;
    return switch (test) {
      case ComparisonContext comparison when comparison.subquery() != null ->
          new Expr.Quantified(
              at,
              symbol(comparison.comparator()),
              left,
              comparison.ALL() != null,
              queries.subquery(comparison.subquery()));
      case ComparisonContext comparison ->
          operator(
              at,
              symbol(comparison.comparator()),
              left,
              bindsTightly(test)
                  ? value(comparison.value())
                  : rightOfEquality(comparison.value(), tests));
      case TruthTestContext truth ->
          new Expr.Is(
              at,
              left,
              truth.UNKNOWN() != null ? Expr.Truth.NULL : Expr.Truth.valueOf(keyword(truth.truth)),
              negated);
      case DistinctTestContext distinct ->
          negateIf(!negated, operator(at, "<=>", left, rightOfEquality(distinct.value(), tests)));
      case RangeTestContext range ->
          negateIf(negated, new Expr.Between(at, left, value(range.low), value(range.high)));
      case MembershipContext in ->
          negateIf(
              negated,
              in.subquery() != null
                  ? new Expr.InQuery(at, left, queries.subquery(in.subquery()))
                  : new Expr.InList(at, left, list(in.expressions())));
      case PatternTestContext like ->
          negateIf(
              negated,
              operator(at, like.LIKE() != null ? "like" : "rlike", left, value(like.value())));
      default -> {
        PatternsTestContext like = (PatternsTestContext) test;
        yield negateIf(
            negated, new Expr.LikeList(at, left, like.ALL() != null, list(like.expressions())));
      }
    };
  }

  /** In {@code a = b < c}, the right side of the equality is {@code b < c}. */
  private Expr rightOfEquality(ValueContext first, Deque<TestContext> tests) {
    Expr right = value(first);
    while (!tests.isEmpty() && bindsTightly(tests.getFirst())) {
      right = test(right, tests);
    }
    return right;
  }

  private static boolean bindsTightly(TestContext test) {
    return switch (test) {
      case ComparisonContext comparison ->
          !Set.of("=", "<>", "<=>").contains(symbol(comparison.comparator()));
      case TruthTestContext _, DistinctTestContext _ -> false;
      default -> true;
    };
  }

  private static String symbol(ComparatorContext context) {
    return switch (context.getStart().getType()) {
      case HiveQlParser.EQUAL -> "=";
      case HiveQlParser.NOT_EQUAL -> "<>";
      default -> context.getStart().getText();
    };
  }

  private static Expr negateIf(boolean negated, Expr test) {
    return negated ? new Expr.Not(test.position(), test) : test;
  }

  private static Expr operator(SourcePosition position, String symbol, Expr... operands) {
    return new Expr.Operator(position, symbol, List.of(operands));
  }

  Expr value(ValueContext context) {
    int links = context.getChildCount() / 2;
    if (links == 0) {
      return operand((OperandContext) context.getChild(0));
    }
    chains.enter(links, context);
    Expr value = binary(new ArrayDeque<>(context.children), 0);
    chains.leave(links);
    return value;
  }

  /** Takes from a chain the operators that bind tighter than the given precedence. */
  private Expr binary(Deque<ParseTree> chain, int precedence) {
    Expr left = operand((OperandContext) chain.removeFirst());
    while (!chain.isEmpty()) {
      Token token = token(chain.getFirst());
      String symbol = token.getText().toLowerCase(Locale.ROOT);
      int tightness = requireNonNull(PRECEDENCE.get(symbol));
      if (tightness <= precedence) {
        break;
      }
      chain.removeFirst();
      left = operator(position(token), symbol, left, binary(chain, tightness));
    }
    return left;
  }

  private Expr operand(OperandContext context) {
    int links = context.getChildCount() - 1;
    if (links == 0) {
      return primaries.build((PrimaryContext) context.getChild(0));
    }
    chains.enter(links, context);
    PrimaryContext primary = context.primary();
    Deque<ParseTree> signs =
        new ArrayDeque<>(context.children.subList(0, context.children.indexOf(primary)));
    Expr result;
    if (!signs.isEmpty()
        && signs.getLast().getText().equals("-")
        && NumberLiterals.needsSign(primary.getStart())) {
      signs.removeLast();
      result = NumberLiterals.of("-", primary.getStart());
    } else {
      result = primaries.build(primary);
    }
    for (SelectorContext selector : context.selector()) {
      result = select(result, selector, context);
    }
    for (ParseTree sign : signs.reversed()) {
      result = operator(position(token(sign)), sign.getText(), result);
    }
    chains.leave(links);
    return result;
  }

  private Expr select(Expr base, SelectorContext selector, OperandContext whole) {
    if (selector.expression() != null) {
      return operator(position(selector), "[]", base, build(selector.expression()));
    }
    if (selector.identifier() != null) {
      return new Expr.Field(base.position(), base, identifier(selector.identifier()));
    }
    return new Expr.Star(base.position(), span(whole), qualifier(base, selector));
  }

  private static List<Identifier> qualifier(Expr base, SelectorContext star) {
    return switch (base) {
      case Expr.Name name -> List.of(name.identifier());
      case Expr.Field field ->
          Stream.concat(qualifier(field.base(), star).stream(), Stream.of(field.field())).toList();
      default -> throw SyntaxErrors.at(star.getStop(), "only a name can stand before .*");
    };
  }

  private static Token token(ParseTree leaf) {
    return ((TerminalNode) leaf).getSymbol();
  }
}
