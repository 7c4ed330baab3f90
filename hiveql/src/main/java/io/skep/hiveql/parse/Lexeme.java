package io.skep.hiveql.parse;

import io.skep.hiveql.grammar.HiveQlLexer;
import io.skep.hiveql.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** A token, as highlighting and completion see it. Spaces are not tokens. */
public record Lexeme(Kind kind, Span span) {
  /** What a token is. */
  public enum Kind {
    KEYWORD,
    NAME,
    STRING,
    NUMBER,
    COMMENT,
    SYMBOL,
    /** A string, quoted name or comment that runs to the end of the text. */
    UNCLOSED
  }

  /** The keywords, in upper case. */
  public static Set<String> keywords() {
    return Tokenizer.keywords();
  }

  /** The tokens of any text, valid or not. */
  public static List<Lexeme> scan(String text) {
    List<Lexeme> lexemes = new ArrayList<>();
    HiveQlLexer lexer = Tokenizer.lexer(text);
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      lexemes.add(
          new Lexeme(kind(token), new Span(token.getStartIndex(), token.getStopIndex() + 1)));
    }
    return lexemes;
  }

  private static Kind kind(Token token) {
    return switch (token.getType()) {
      case HiveQlLexer.WORD ->
          keywords().contains(Terminals.keyword(token)) ? Kind.KEYWORD : Kind.NAME;
      case HiveQlLexer.QUOTED_NAME -> Kind.NAME;
      case HiveQlLexer.STRING -> Kind.STRING;
      case HiveQlLexer.INTEGER, HiveQlLexer.DECIMAL, HiveQlLexer.SUFFIXED_NUMBER -> Kind.NUMBER;
      case HiveQlLexer.LINE_COMMENT, HiveQlLexer.BLOCK_COMMENT -> Kind.COMMENT;
      case HiveQlLexer.UNCLOSED -> Kind.UNCLOSED;
      default -> Kind.SYMBOL;
    };
  }
}
