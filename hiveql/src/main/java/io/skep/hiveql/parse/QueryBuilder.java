package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.count;
import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.keyword;
import static io.skep.hiveql.parse.Terminals.names;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.optionalString;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.span;
import static io.skep.hiveql.parse.Terminals.string;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.SourcePosition;
import io.skep.core.error.Suggestions;
import io.skep.core.type.Primitive;
import io.skep.hiveql.grammar.HiveQlParser.BoundContext;
import io.skep.hiveql.grammar.HiveQlParser.FrameContext;
import io.skep.hiveql.grammar.HiveQlParser.GroupByContext;
import io.skep.hiveql.grammar.HiveQlParser.LimitContext;
import io.skep.hiveql.grammar.HiveQlParser.OrderingContext;
import io.skep.hiveql.grammar.HiveQlParser.ProjectionContext;
import io.skep.hiveql.grammar.HiveQlParser.QueryContext;
import io.skep.hiveql.grammar.HiveQlParser.QueryOperandContext;
import io.skep.hiveql.grammar.HiveQlParser.QueryTailContext;
import io.skep.hiveql.grammar.HiveQlParser.ScriptColumnsContext;
import io.skep.hiveql.grammar.HiveQlParser.ScriptContext;
import io.skep.hiveql.grammar.HiveQlParser.SelectContext;
import io.skep.hiveql.grammar.HiveQlParser.SelectItemContext;
import io.skep.hiveql.grammar.HiveQlParser.SetOperandContext;
import io.skep.hiveql.grammar.HiveQlParser.SetOperationContext;
import io.skep.hiveql.grammar.HiveQlParser.SubqueryContext;
import io.skep.hiveql.grammar.HiveQlParser.WindowContext;
import io.skep.hiveql.grammar.HiveQlParser.WithContext;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.LateralView;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.QueryBody;
import io.skep.hiveql.syntax.Relation;
import io.skep.hiveql.syntax.Select;
import io.skep.hiveql.syntax.SortItem;
import io.skep.hiveql.syntax.Transform;
import io.skep.hiveql.syntax.Window;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds queries. One serves one statement. */
final class QueryBuilder {
  private final ChainLimit chains = new ChainLimit();
  private final ExpressionBuilder expressions = new ExpressionBuilder(this, chains);
  private final RelationBuilder relations = new RelationBuilder(this, expressions, chains);
  private int parameters;

  ExpressionBuilder expressions() {
    return expressions;
  }

  RelationBuilder relations() {
    return relations;
  }

  /** Numbers the next {@code ?}. Parts are built in the order in which they are written. */
  int parameterIndex() {
    return parameters++;
  }

  Query subquery(SubqueryContext context) {
    return query(context.query());
  }

  Query query(QueryContext context) {
    return query(
        position(context),
        with(context.with()),
        operand(context.setOperand()),
        context.queryTail());
  }

  /** A query from its first operand and what follows that. */
  Query query(
      SourcePosition position, List<Query.Cte> with, QueryBody first, QueryTailContext tail) {
    QueryBody body = setOperations(first, tail);
    Query.Ordering ordering = ordering(tail.ordering());
    if (body instanceof Query inner && with.isEmpty() && ordering.equals(Query.Ordering.NONE)) {
      return inner;
    }
    return new Query(position, with, body, ordering);
  }

  List<Query.Cte> with(@Nullable WithContext context) {
    if (context == null) {
      return List.of();
    }
    return each(
        context.cte(),
        cte ->
            new Query.Cte(
                identifier(cte.identifier()), names(cte.names()), subquery(cte.subquery())));
  }

  private QueryBody setOperations(QueryBody first, QueryTailContext tail) {
    List<SetOperationContext> operations = tail.setOperation();
    QueryBody body = first;
    int runs = 0;
    int next = 0;
    while (next < operations.size()) {
      chains.enter(1, tail);
      runs++;
      SetOperationContext head = operations.get(next);
      List<QueryBody> operands = new ArrayList<>(List.of(body));
      for (; next < operations.size() && isSameOperation(head, operations.get(next)); next++) {
        operands.add(operand(operations.get(next).setOperand()));
      }
      body =
          new QueryBody.SetOperation(
              position(head), operator(head), head.ALL() != null, List.copyOf(operands));
    }
    chains.leave(runs);
    return body;
  }

  private static boolean isSameOperation(SetOperationContext one, SetOperationContext other) {
    return operator(one) == operator(other) && (one.ALL() == null) == (other.ALL() == null);
  }

  private static QueryBody.SetOperator operator(SetOperationContext context) {
    return context.MINUS() != null
        ? QueryBody.SetOperator.EXCEPT
        : QueryBody.SetOperator.valueOf(keyword(context.operator));
  }

  private QueryBody operand(SetOperandContext context) {
    return context.from() != null
        ? selectAfter(relations.from(context.from()), context.select())
        : operand(context.queryOperand());
  }

  QueryBody operand(QueryOperandContext context) {
    if (context.select() != null) {
      return select(context.select(), null);
    }
    if (context.subquery() != null) {
      return subquery(context.subquery());
    }
    List<Expr> rows = expressions.list(context.expressions());
    return new QueryBody.Values(
        position(context),
        each(rows, ExpressionBuilder::fields),
        rows.getFirst() instanceof Expr.Row row ? row.names() : List.of());
  }

  /** A SELECT whose FROM came first. With no source, it is one of several that share one. */
  Select selectAfter(@Nullable Relation source, SelectContext context) {
    if (context.from() != null) {
      throw SyntaxErrors.at(
          context.from().getStart(), "this SELECT already has a FROM clause before it");
    }
    return select(context, source);
  }

  private Select select(SelectContext context, @Nullable Relation leading) {
    ProjectionContext projection = context.projection();
    List<Select.Item> items =
        projection.selectItems() == null
            ? List.of()
            : each(projection.selectItems().selectItem(), this::item);
    Relation from = context.from() != null ? relations.from(context.from()) : leading;
    List<LateralView> views = List.of();
    if (from != null) {
      from = relations.withViews(from, context.lateralView());
    } else {
      views = each(context.lateralView(), relations::lateralView);
    }
    return new Select(
        position(context),
        HintReader.read(projection),
        projection.DISTINCT() != null,
        items,
        optional(projection.script(), QueryBuilder::transform),
        from,
        views,
        expressions.where(context.where()),
        optional(context.groupBy(), this::groupBy),
        optional(context.having, expressions::build),
        each(
            context.namedWindow(),
            named -> new Window.Named(identifier(named.identifier()), window(named.window()))),
        optional(context.qualify, expressions::build));
  }

  private Select.Item item(SelectItemContext context) {
    Expr expression = expressions.build(context.expression());
    List<Identifier> aliases =
        context.alias() != null ? List.of(identifier(context.alias())) : names(context.names());
    if (expression instanceof Expr.Star && !aliases.isEmpty()) {
      throw SyntaxErrors.at(
          context.getStop(),
          "cannot recognize input near '"
              + aliases.getFirst()
              + "': * takes no alias"
              + Suggestions.didYouMean(aliases.getFirst().text(), List.of("FROM")));
    }
    return new Select.Item(expression, aliases, span(context.expression()));
  }

  private static Transform transform(ScriptContext context) {
    ScriptColumnsContext columns = context.scriptColumns();
    List<Column> outputs =
        columns == null
            ? List.of()
            : each(
                columns.scriptColumn(),
                column ->
                    new Column(
                        identifier(column.identifier()).name(),
                        column.type() == null
                            ? Primitive.STRING
                            : TypeBuilder.type(column.type())));
    return new Transform(
        position(context),
        string(context.command),
        optional(context.inputFormat, FormatBuilder::rowFormat),
        optionalString(context.writer),
        outputs,
        optional(context.outputFormat, FormatBuilder::rowFormat),
        optionalString(context.reader));
  }

  private Select.GroupBy groupBy(GroupByContext context) {
    List<Expr> keys = expressions.keys(context.expressions());
    if (context.groupingSets() != null) {
      return new Select.GroupBy(
          Select.Grouping.SETS,
          keys,
          each(
              context.groupingSets().groupingSet(),
              set ->
                  set.expression() == null
                      ? List.of()
                      : ExpressionBuilder.fields(expressions.build(set.expression()))));
    }
    Select.Grouping kind = Select.Grouping.PLAIN;
    if (context.ROLLUP() != null) {
      kind = Select.Grouping.ROLLUP;
    } else if (context.CUBE() != null) {
      kind = Select.Grouping.CUBE;
    }
    return new Select.GroupBy(kind, keys, List.of());
  }

  Query.Ordering ordering(OrderingContext context) {
    List<SortItem> orderBy = expressions.orderBy(context.orderBy());
    List<Expr> distributeBy =
        context.distributeBy() == null
            ? List.of()
            : expressions.keys(context.distributeBy().expressions());
    List<SortItem> sortBy =
        context.sortBy() == null ? List.of() : expressions.sortItems(context.sortBy().sortItems());
    if (context.clusterBy() != null) {
      if (!distributeBy.isEmpty() || !sortBy.isEmpty()) {
        throw new SkepException(
            ErrorCode.INVALID_STATEMENT,
            position(context.clusterBy()),
            "CLUSTER BY cannot stand with DISTRIBUTE BY or SORT BY");
      }
      distributeBy = expressions.keys(context.clusterBy().expressions());
      sortBy = ExpressionBuilder.ascending(distributeBy);
    }
    return new Query.Ordering(
        orderBy, distributeBy, sortBy, optional(context.limit(), QueryBuilder::limit));
  }

  static Query.Limit limit(LimitContext context) {
    return new Query.Limit(
        context.offset == null ? 0 : count(context.offset), count(context.count));
  }

  Window window(WindowContext context) {
    List<Expr> partitionBy;
    List<SortItem> orderBy;
    if (context.clusterBy() != null) {
      partitionBy = expressions.keys(context.clusterBy().expressions());
      orderBy = ExpressionBuilder.ascending(partitionBy);
    } else {
      partitionBy = expressions.keys(context.expressions());
      orderBy =
          context.sortBy() != null
              ? expressions.sortItems(context.sortBy().sortItems())
              : expressions.orderBy(context.orderBy());
    }
    return new Window(
        position(context),
        optional(context.identifier(), Terminals::identifier),
        partitionBy,
        orderBy,
        optional(context.frame(), QueryBuilder::frame));
  }

  private static Window.Frame frame(FrameContext context) {
    return new Window.Frame(
        context.RANGE() != null,
        bound(context.bound(0)),
        context.BETWEEN() != null
            ? bound(context.bound(1))
            : new Window.Bound(Window.BoundKind.CURRENT_ROW, 0));
  }

  private static Window.Bound bound(BoundContext context) {
    if (context.CURRENT() != null) {
      return new Window.Bound(Window.BoundKind.CURRENT_ROW, 0);
    }
    boolean preceding = context.PRECEDING() != null;
    if (context.UNBOUNDED() != null) {
      return new Window.Bound(
          preceding ? Window.BoundKind.UNBOUNDED_PRECEDING : Window.BoundKind.UNBOUNDED_FOLLOWING,
          0);
    }
    return new Window.Bound(
        preceding ? Window.BoundKind.PRECEDING : Window.BoundKind.FOLLOWING,
        count(context.getStart()));
  }
}
