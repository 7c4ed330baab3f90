package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.each;
import static io.skep.hiveql.parse.Terminals.functionName;
import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.optional;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.qualifiedName;
import static io.skep.hiveql.parse.Terminals.span;
import static io.skep.hiveql.parse.Terminals.string;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.SourcePosition;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.grammar.HiveQlParser.CallContext;
import io.skep.hiveql.grammar.HiveQlParser.CaseContext;
import io.skep.hiveql.grammar.HiveQlParser.CastContext;
import io.skep.hiveql.grammar.HiveQlParser.ClockContext;
import io.skep.hiveql.grammar.HiveQlParser.ConstantContext;
import io.skep.hiveql.grammar.HiveQlParser.EncodedStringContext;
import io.skep.hiveql.grammar.HiveQlParser.ExistsContext;
import io.skep.hiveql.grammar.HiveQlParser.ExpressionContext;
import io.skep.hiveql.grammar.HiveQlParser.FieldContext;
import io.skep.hiveql.grammar.HiveQlParser.FunctionCallContext;
import io.skep.hiveql.grammar.HiveQlParser.FunctionNameContext;
import io.skep.hiveql.grammar.HiveQlParser.IntervalContext;
import io.skep.hiveql.grammar.HiveQlParser.IntervalUnitContext;
import io.skep.hiveql.grammar.HiveQlParser.NameContext;
import io.skep.hiveql.grammar.HiveQlParser.NumberContext;
import io.skep.hiveql.grammar.HiveQlParser.ParenthesizedContext;
import io.skep.hiveql.grammar.HiveQlParser.PrimaryContext;
import io.skep.hiveql.grammar.HiveQlParser.ScalarQueryContext;
import io.skep.hiveql.grammar.HiveQlParser.ShortIntervalContext;
import io.skep.hiveql.grammar.HiveQlParser.StarContext;
import io.skep.hiveql.grammar.HiveQlParser.StringContext;
import io.skep.hiveql.grammar.HiveQlParser.TypedLiteralContext;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.QualifiedName;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/**
 * Builds the expressions that have no operator at their top: literals, names, calls and the like.
 */
final class PrimaryBuilder {
  private static final Map<String, String> EXTRACTORS =
      Map.of(
          "year",
          "year",
          "quarter",
          "quarter",
          "month",
          "month",
          "week",
          "weekofyear",
          "day",
          "day",
          "dayofweek",
          "dayofweek",
          "dow",
          "dayofweek",
          "hour",
          "hour",
          "minute",
          "minute",
          "second",
          "second");
  private static final Set<String> FLOOR_UNITS =
      Set.of("year", "quarter", "month", "week", "day", "hour", "minute", "second");

  private final QueryBuilder queries;

  PrimaryBuilder(QueryBuilder queries) {
    this.queries = queries;
  }

  Expr build(PrimaryContext context) {
    SourcePosition at = position(context);
    return switch (context) {
      case NameContext name -> new Expr.Name(identifier(name));
      case NumberContext number ->
          NumberLiterals.of(number.DOT() != null ? "." : "", number.digits);
      case StringContext string ->
          new Expr.StringLiteral(at, String.join("", each(string.STRING(), Terminals::string)));
      case EncodedStringContext encoded -> new Expr.StringLiteral(at, decode(encoded));
      case ConstantContext constant ->
          constant.NULL() != null
              ? new Expr.NullLiteral(at)
              : new Expr.BooleanLiteral(at, constant.TRUE() != null);
      case FunctionCallContext call -> call(call.call());
      case ParenthesizedContext row -> parenthesized(row);
      case TypedLiteralContext literal ->
          new Expr.TypedLiteral(at, literalType(literal.kind), string(literal.STRING()));
      case ShortIntervalContext interval ->
          new Expr.Interval(at, amount("", interval.amount), unit(interval.intervalUnit()));
      case IntervalContext interval ->
          new Expr.Interval(
              at,
              interval.amount != null
                  ? amount(
                      interval.sign != null && interval.sign.getText().equals("-") ? "-" : "",
                      interval.amount)
                  : expression(interval.expression()),
              unit(interval.intervalUnit()));
      case CaseContext choice ->
          new Expr.Case(
              at,
              optional(choice.subject, this::expression),
              each(
                  choice.when(),
                  when ->
                      new Expr.When(
                          expression(when.expression(0)), expression(when.expression(1)))),
              optional(choice.otherwise, this::expression));
      case CastContext cast ->
          new Expr.Cast(
              at,
              expression(cast.expression()),
              TypeBuilder.type(cast.type()),
              optional(cast.STRING(), Terminals::string));
      case ExistsContext exists -> new Expr.Exists(at, queries.subquery(exists.subquery()));
      case ScalarQueryContext scalar -> new Expr.Subquery(at, queries.subquery(scalar.subquery()));
      case ClockContext clock -> plainCall(new QualifiedName(null, identifier(clock)), List.of());
      case StarContext star -> new Expr.Star(at, span(star), List.of());
      default -> new Expr.Parameter(at, queries.parameterIndex());
    };
  }

  static Expr.Call plainCall(QualifiedName name, List<Expr> arguments) {
    return new Expr.Call(name.position(), name, arguments, false, false, List.of(), null, null);
  }

  private Expr expression(ExpressionContext context) {
    return queries.expressions().build(context);
  }

  private static String decode(EncodedStringContext context) {
    try {
      byte[] bytes =
          context.HEX() != null
              ? HexFormat.of().parseHex(context.HEX().getText().substring(2))
              : string(context.STRING()).getBytes(UTF_8);
      return new String(bytes, Charset.forName(context.CHARSET().getText().substring(1)));
    } catch (IllegalArgumentException _) {
      throw SyntaxErrors.at(context.getStart(), "expected a known character set and whole bytes");
    }
  }

  private static Type literalType(Token keyword) {
    return switch (keyword.getType()) {
      case HiveQlParser.DATE -> Primitive.DATE;
      case HiveQlParser.TIMESTAMP -> Primitive.TIMESTAMP;
      default -> Primitive.TIMESTAMP_LOCAL_TZ;
    };
  }

  private static Expr amount(String sign, Token token) {
    return token.getType() == HiveQlParser.STRING
        ? new Expr.StringLiteral(position(token), sign + string(token))
        : NumberLiterals.of(sign, token);
  }

  private static Expr.IntervalUnit unit(IntervalUnitContext context) {
    if (context.TO() != null) {
      return context.YEAR() != null
          ? Expr.IntervalUnit.YEAR_TO_MONTH
          : Expr.IntervalUnit.DAY_TO_SECOND;
    }
    return Expr.IntervalUnit.valueOf(singular(context.getText()).toUpperCase(Locale.ROOT));
  }

  private static String singular(String unit) {
    String word = unit.toLowerCase(Locale.ROOT);
    return word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
  }

  private Expr parenthesized(ParenthesizedContext context) {
    List<Expr> values = new ArrayList<>();
    List<Identifier> names = new ArrayList<>();
    for (FieldContext field : context.field()) {
      values.add(expression(field.expression()));
      if (field.alias() != null) {
        names.add(identifier(field.alias()));
      }
    }
    if (names.isEmpty() && values.size() == 1) {
      return values.getFirst();
    }
    if (!names.isEmpty() && names.size() != values.size()) {
      throw new SkepException(
          ErrorCode.SYNTAX_ERROR,
          names.getFirst().position(),
          "cannot recognize input near '"
              + names.getFirst()
              + "': expected ',' or ')', or a name for every value");
    }
    return new Expr.Row(position(context), List.copyOf(values), List.copyOf(names));
  }

  Expr call(CallContext context) {
    FunctionNameContext written = context.functionName();
    QualifiedName name =
        written.qualifiedName() != null
            ? qualifiedName(written.qualifiedName())
            : new QualifiedName(null, identifier(written));
    List<Expr> arguments =
        context.subquery() != null
            ? List.of(
                new Expr.Subquery(
                    position(context.subquery()), queries.subquery(context.subquery())))
            : queries.expressions().list(context.expressions());
    if (context.origin != null || context.unit != null || context.side != null) {
      return specialForm(context, name.toString().toLowerCase(Locale.ROOT), arguments);
    }
    Type cast = name.database() == null ? TypeBuilder.castFunction(name.object().name()) : null;
    if (cast != null
        && arguments.size() == 1
        && context.window() == null
        && context.DISTINCT() == null) {
      return new Expr.Cast(position(context), arguments.getFirst(), cast, null);
    }
    return new Expr.Call(
        position(context),
        name,
        arguments,
        context.DISTINCT() != null,
        context.nullTreatment().stream().anyMatch(nulls -> nulls.IGNORE() != null),
        queries.expressions().orderBy(context.orderBy()),
        queries.expressions().where(context.where()),
        optional(context.window(), queries::window));
  }

  private Expr specialForm(CallContext context, String name, List<Expr> before) {
    List<Expr> arguments = new ArrayList<>();
    String function = null;
    boolean from = context.origin != null;
    if (name.equals("trim") && from && before.size() <= 1 && context.length == null) {
      function =
          context.LEADING() != null ? "ltrim" : context.TRAILING() != null ? "rtrim" : "trim";
      arguments.add(expression(context.origin));
      arguments.addAll(before);
    } else if (name.equals("extract")
        && from
        && context.length == null
        && before.size() == 1
        && before.getFirst() instanceof Expr.Name field) {
      function = EXTRACTORS.get(singular(field.identifier().name()));
      arguments.add(expression(context.origin));
    } else if ((name.equals("substring") || name.equals("substr")) && from && before.size() == 1) {
      function = name;
      arguments.addAll(before);
      arguments.addAll(each(context.expression(), this::expression));
    } else if (name.equals("floor") && context.unit != null && before.size() == 1) {
      String unit = singular(context.unit.getText());
      function = FLOOR_UNITS.contains(unit) ? "floor_" + unit : null;
      arguments.addAll(before);
    }
    if (function == null || !context.getStop().equals(context.CLOSE(0).getSymbol())) {
      throw SyntaxErrors.at(
          context.getStart(),
          "cannot recognize the arguments of "
              + name
              + ". The forms with words between arguments are"
              + " extract(unit FROM t), floor(t TO unit), substring(s FROM start FOR length) and"
              + " trim(BOTH characters FROM s), where a unit is year, quarter, month, week, day, hour,"
              + " minute or second");
    }
    return plainCall(functionName(context.functionName(), function), List.copyOf(arguments));
  }
}
