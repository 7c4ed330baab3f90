package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.count;
import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.functionName;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.keyword;
import static io.skep.hiveql.parse.Terminals.names;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.properties;
import static io.skep.hiveql.parse.Terminals.qualifiedName;
import static io.skep.hiveql.parse.Terminals.smallCount;

import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.grammar.HiveQlParser.ExpressionsContext;
import io.skep.hiveql.grammar.HiveQlParser.FromContext;
import io.skep.hiveql.grammar.HiveQlParser.JoinContext;
import io.skep.hiveql.grammar.HiveQlParser.JoinKindContext;
import io.skep.hiveql.grammar.HiveQlParser.LateralViewContext;
import io.skep.hiveql.grammar.HiveQlParser.RelationContext;
import io.skep.hiveql.grammar.HiveQlParser.SampleContext;
import io.skep.hiveql.grammar.HiveQlParser.SourceContext;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.LateralView;
import io.skep.hiveql.syntax.Relation;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** Builds FROM clauses. */
final class RelationBuilder {
  private static final Pattern BYTE_SIZE = Pattern.compile("(\\d{1,9})([BKMG])");

  private final QueryBuilder queries;
  private final ExpressionBuilder expressions;
  private final ChainLimit chains;

  RelationBuilder(QueryBuilder queries, ExpressionBuilder expressions, ChainLimit chains) {
    this.queries = queries;
    this.expressions = expressions;
    this.chains = chains;
  }

  Relation from(FromContext context) {
    return relation(context.relation());
  }

  private Relation relation(RelationContext context) {
    List<JoinContext> joins = context.join();
    int links = joins.size() + joins.stream().mapToInt(join -> join.lateralView().size()).sum();
    chains.enter(links, context);
    Relation relation = source(context.source());
    for (JoinContext join : joins) {
      relation =
          new Relation.Join(
              position(join),
              kind(join),
              relation,
              source(join.source()),
              optional(join.expression(), expressions::build),
              names(join.names()));
      relation = withViews(relation, join.lateralView());
    }
    chains.leave(links);
    return relation;
  }

  private static Relation.JoinKind kind(JoinContext join) {
    JoinKindContext kind = join.joinKind();
    if (kind == null) {
      return join.COMMA() != null ? Relation.JoinKind.CROSS : Relation.JoinKind.INNER;
    }
    return switch (kind.getStop().getType()) {
      case HiveQlParser.SEMI -> Relation.JoinKind.LEFT_SEMI;
      case HiveQlParser.ANTI -> Relation.JoinKind.LEFT_ANTI;
      default -> Relation.JoinKind.valueOf(keyword(kind.getStart()));
    };
  }

  Relation source(SourceContext context) {
    Identifier alias = optional(context.alias(), Terminals::identifier);
    Relation source;
    if (context.qualifiedName() != null) {
      source =
          new Relation.Named(
              qualifiedName(context.qualifiedName()),
              alias,
              optional(context.sample(), this::sample),
              properties(context.properties()));
    } else if (context.subquery() != null) {
      source =
          new Relation.Derived(
              position(context),
              queries.subquery(context.subquery()),
              alias,
              names(context.names()));
    } else {
      source = relation(context.relation());
    }
    return withViews(source, context.lateralView());
  }

  Relation withViews(Relation input, List<LateralViewContext> views) {
    Relation relation = input;
    for (LateralViewContext view : views) {
      chains.enter(1, view);
      relation = new Relation.Lateral(relation, lateralView(view));
    }
    chains.leave(views.size());
    return relation;
  }

  LateralView lateralView(LateralViewContext context) {
    if (context.call() != null) {
      return new LateralView(
          position(context),
          context.OUTER() != null,
          expressions.generator(context.call()),
          optional(context.bareAlias(), Terminals::identifier),
          each(context.identifier(), Terminals::identifier));
    }
    // LATERAL TABLE (VALUES (a, b), …) means inline(array(struct(a, b), …)).
    ExpressionsContext values = context.expressions();
    List<Expr> rows =
        each(
            expressions.list(values),
            row ->
                PrimaryBuilder.plainCall(
                    functionName(values, "struct"), ExpressionBuilder.fields(row)));
    Expr array = PrimaryBuilder.plainCall(functionName(values, "array"), rows);
    return new LateralView(
        position(context),
        false,
        PrimaryBuilder.plainCall(functionName(values, "inline"), List.of(array)),
        identifier(context.alias()),
        names(context.names()));
  }

  private Relation.Sample sample(SampleContext context) {
    if (context.BUCKET() != null) {
      return new Relation.BucketSample(
          position(context),
          smallCount(context.bucket),
          smallCount(context.count),
          expressions.list(context.expressions()));
    }
    if (context.ROWS() != null) {
      return new Relation.RowsSample(count(context.amount));
    }
    if (context.PERCENT() != null) {
      double percent = Double.parseDouble(context.amount.getText());
      if (percent > 100) {
        throw SyntaxErrors.at(context.amount, "a sample's percentage must be between 0 and 100");
      }
      return new Relation.PercentSample(percent);
    }
    return new Relation.BytesSample(bytes(context.size));
  }

  private static long bytes(Token size) {
    Matcher matcher = BYTE_SIZE.matcher(keyword(size));
    if (!matcher.matches()) {
      throw SyntaxErrors.at(
          size, "expected BUCKET, a percentage, a count of rows, or a size such as 100M");
    }
    return Long.parseLong(matcher.group(1)) << (10 * "BKMG".indexOf(matcher.group(2)));
  }
}
