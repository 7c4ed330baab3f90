package io.skep.hiveql.parse;

import static java.util.Objects.requireNonNull;

import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.syntax.Expr;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.Statement;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Parses HiveQL. Every failure is a {@link SkepException} with a position. */
public final class SqlParser {
  /** How deeply parentheses, subqueries, CASE expressions and types may nest. */
  public static final int MAX_NESTING = 250;

  /** How many operators or joins may apply one upon another. AND, OR and UNION do not count. */
  public static final int MAX_CHAIN = 1000;

  private SqlParser() {}

  /** One statement, which may have comments around it and a semicolon after it. */
  public static Statement parse(String text) {
    Statement command = TextCommands.parse(text);
    if (command != null) {
      return command;
    }
    return new StatementBuilder(text).build(parse(text, HiveQlParser::wholeStatement).statement());
  }

  /** A stored query, such as a view's. */
  public static Query parseQuery(String text) {
    return new QueryBuilder().query(parse(text, HiveQlParser::wholeQuery).query());
  }

  /** A stored expression, such as a constraint's. */
  public static Expr parseExpression(String text) {
    return new QueryBuilder()
        .expressions()
        .build(parse(text, HiveQlParser::wholeExpression).expression());
  }

  private static <T> T parse(String text, Function<HiveQlParser, T> rule) {
    List<Token> tokens = Tokenizer.tokenize(text);
    try {
      return rule.apply(new BoundedParser(tokens, PredictionMode.SLL));
    } catch (ParseCancellationException _) {
      // The quick mode may refuse what is valid, so the full one has the last word.
      try {
        return rule.apply(new BoundedParser(tokens, PredictionMode.LL));
      } catch (ParseCancellationException failure) {
        throw SyntaxErrors.explain(
            (RecognitionException) requireNonNull(failure.getCause()), tokens);
      }
    }
  }

  /** Stops at the first error, and before nesting can exhaust the stack. */
  private static final class BoundedParser extends HiveQlParser {
    private int depth;

    BoundedParser(List<Token> tokens, PredictionMode mode) {
      super(new CommonTokenStream(new ListTokenSource(tokens)));
      removeErrorListeners();
      setErrorHandler(new BailErrorStrategy());
      getInterpreter().setPredictionMode(mode);
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int rule) {
      super.enterRule(context, state, rule);
      if (nests(rule) && ++depth > MAX_NESTING) {
        throw SyntaxErrors.nestedTooDeeply(getCurrentToken());
      }
    }

    @Override
    public void exitRule() {
      if (nests(getContext().getRuleIndex())) {
        depth--;
      }
      super.exitRule();
    }

    /** Every cycle in the grammar passes through one of these rules. */
    private static boolean nests(int rule) {
      return rule == RULE_expression
          || rule == RULE_queryOperand
          || rule == RULE_cte
          || rule == RULE_fromFirst
          || rule == RULE_type;
    }
  }
}
