package io.skep.hiveql.analyzer;

import io.skep.core.error.SkepException;
import io.skep.hiveql.function.Coercions;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Expressions;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.SortKey;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.SortItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Types the expressions of one clause. */
final class ExpressionAnalyzer {
  private final Clause clause;
  private final Environment env;
  private final Coercions coercions;
  private final NameResolver names;

  ExpressionAnalyzer(Clause clause, Environment env) {
    this.clause = clause;
    this.env = env;
    this.coercions = env.coercions();
    this.names = new NameResolver(clause, env);
  }

  /** For a clause that is about single rows, such as WHERE. */
  static ExpressionAnalyzer of(String clause, List<Field> fields, Environment env) {
    return new ExpressionAnalyzer(
        new Clause(clause, new Namespace(fields), Aliases.NONE, null, null), env);
  }

  Clause clause() {
    return clause;
  }

  Environment environment() {
    return env;
  }

  NameResolver names() {
    return names;
  }

  Expression analyze(Expr expression) {
    try {
      return translate(expression);
    } catch (SkepException e) {
      throw e.at(expression.position());
    }
  }

  List<Expression> analyze(List<Expr> expressions) {
    List<Expression> analyzed = new ArrayList<>(expressions.size());
    for (Expr expression : expressions) {
      analyzed.add(analyze(expression));
    }
    return analyzed;
  }

  Expression condition(Expr condition) {
    Expression value = analyze(condition);
    return Errors.at(condition, () -> coercions.condition(value));
  }

  List<SortKey> sortKeys(List<SortItem> items) {
    return items.stream()
        .map(item -> OrderClauses.sortKey(item, analyze(item.key()), env))
        .toList();
  }

  /** A function's arguments, among which a star stands for its columns. */
  List<Expression> arguments(List<Expr> arguments) {
    List<Expression> analyzed = new ArrayList<>(arguments.size());
    for (Expr argument : arguments) {
      Optional<List<Field>> several = names.expand(argument);
      if (several.isPresent()) {
        several.get().forEach(field -> analyzed.add(field.symbol()));
      } else {
        analyzed.add(analyze(argument));
      }
    }
    return analyzed;
  }

  private Expression translate(Expr expression) {
    return switch (expression) {
      case Expr.NullLiteral _ -> Literal.NULL;
      case Expr.BooleanLiteral literal -> literal.value() ? Literal.TRUE : Literal.FALSE;
      case Expr.StringLiteral literal -> Literal.of(literal.value());
      case Expr.NumberLiteral literal -> new Literal(literal.type(), literal.value());
      case Expr.TypedLiteral literal -> Literals.typed(literal, env);
      case Expr.Interval interval -> coercions.interval(analyze(interval.value()), interval.unit());
      case Expr.Name name -> names.resolve(name);
      case Expr.Field field ->
          names
              .resolve(field)
              .orElseGet(() -> coercions.field(analyze(field.base()), field.field().text()));
      case Expr.Star star -> throw Errors.invalid(star, "* cannot stand in an expression");
      case Expr.Operator operator -> env.call(operator.symbol(), analyze(operator.operands()));
      case Expr.And and -> Expressions.and(conditions(and.terms()));
      case Expr.Or or -> Expressions.or(conditions(or.terms()));
      case Expr.Not not -> Expressions.not(condition(not.operand()));
      case Expr.Is test -> test.negated() ? Expressions.not(is(test)) : is(test);
      case Expr.Between between ->
          coercions.between(
              analyze(between.operand()), analyze(between.low()), analyze(between.high()));
      case Expr.InList in -> inList(in);
      case Expr.LikeList like -> likeList(like);
      case Expr.InQuery in -> new Subqueries(this).in(in.operand(), in.query());
      case Expr.Quantified comparison -> new Subqueries(this).quantified(comparison);
      case Expr.Exists exists -> new Subqueries(this).exists(exists.query());
      case Expr.Subquery subquery -> new Subqueries(this).scalar(subquery.query());
      case Expr.Row row -> row(row);
      case Expr.Case choice -> choice(choice);
      case Expr.Cast cast ->
          cast.format() == null
              ? coercions.cast(analyze(cast.operand()), cast.type())
              : coercions.cast(analyze(cast.operand()), cast.type(), cast.format());
      case Expr.Call call -> new CallAnalyzer(call, this).analyze();
      case Expr.Parameter parameter ->
          throw Errors.invalid(parameter, "The parameter ? has been given no value");
    };
  }

  private List<Expression> conditions(List<Expr> terms) {
    List<Expression> conditions = new ArrayList<>(terms.size());
    for (Expr term : terms) {
      conditions.add(condition(term));
    }
    return conditions;
  }

  private Expression is(Expr.Is test) {
    Expression operand = analyze(test.operand());
    return switch (test.truth()) {
      case NULL -> new Expression.IsNull(operand);
      case TRUE -> env.call("istrue", operand);
      case FALSE -> env.call("isfalse", operand);
    };
  }

  private Expression inList(Expr.InList in) {
    if (!(in.operand() instanceof Expr.Row operand)
        || !in.values().stream().allMatch(Expr.Row.class::isInstance)) {
      return coercions.in(analyze(in.operand()), analyze(in.values()));
    }
    // Comparing field by field lets partitions and row groups be skipped.
    List<Expression> fields = analyze(operand.fields());
    List<Expression> matches = new ArrayList<>();
    for (Expr value : in.values()) {
      List<Expression> candidate = analyze(((Expr.Row) value).fields());
      if (candidate.size() != fields.size()) {
        throw Errors.invalid(
            value,
            "A row of %d values is compared with one of %d"
                .formatted(fields.size(), candidate.size()));
      }
      List<Expression> equalities = new ArrayList<>();
      for (int i = 0; i < fields.size(); i++) {
        equalities.add(
            coercions.compare(Expression.Comparator.EQUAL, fields.get(i), candidate.get(i)));
      }
      matches.add(Expressions.and(equalities));
    }
    return Expressions.or(matches);
  }

  private Expression likeList(Expr.LikeList like) {
    List<Expression> arguments = new ArrayList<>(List.of(analyze(like.operand())));
    arguments.addAll(analyze(like.patterns()));
    return env.call(like.all() ? "likeall" : "likeany", arguments);
  }

  private Expression row(Expr.Row row) {
    List<Expression> fields = analyze(row.fields());
    if (row.names().isEmpty()) {
      return env.call("struct", fields);
    }
    List<Expression> arguments = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      arguments.add(Literal.of(row.names().get(i).name()));
      arguments.add(fields.get(i));
    }
    return env.call("named_struct", arguments);
  }

  private Expression choice(Expr.Case choice) {
    List<Expr> parts = new ArrayList<>();
    if (choice.operand() != null) {
      parts.add(choice.operand());
    }
    choice.whens().forEach(when -> parts.addAll(List.of(when.condition(), when.result())));
    if (choice.otherwise() != null) {
      parts.add(choice.otherwise());
    }
    return env.call(choice.operand() == null ? "when" : "case", analyze(parts));
  }
}
