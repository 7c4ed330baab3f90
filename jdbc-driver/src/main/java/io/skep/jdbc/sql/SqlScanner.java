package io.skep.jdbc.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Cuts a statement into tokens, by the same rules for quotes and comments as the server's lexer.
 */
public final class SqlScanner {
  private final String sql;

  private SqlScanner(String sql) {
    this.sql = sql;
  }

  /** An unclosed quote or comment runs to the end; the server will report it. */
  public static List<Token> scan(String sql) {
    SqlScanner scanner = new SqlScanner(sql);
    List<Token> tokens = new ArrayList<>();
    for (int position = 0; position < sql.length(); ) {
      Token token = scanner.tokenAt(position);
      tokens.add(token);
      position += token.text().length();
    }
    return tokens;
  }

  private Token tokenAt(int start) {
    char first = sql.charAt(start);
    if (first == '\'' || first == '"' || first == '`') {
      return token(Token.Kind.QUOTED, start, endOfQuoted(start));
    }
    if (sql.startsWith("--", start)) {
      return token(Token.Kind.BLANK, start, endOfRun(start, next -> next != '\n' && next != '\r'));
    }
    if (sql.startsWith("/*", start)) {
      int close = sql.indexOf("*/", start + 2);
      return token(Token.Kind.BLANK, start, close < 0 ? sql.length() : close + 2);
    }
    if (Character.isWhitespace(first)) {
      return token(Token.Kind.BLANK, start, endOfRun(start, Character::isWhitespace));
    }
    if (isWordPart(first)) {
      return token(Token.Kind.WORD, start, endOfRun(start, SqlScanner::isWordPart));
    }
    if (sql.startsWith("${", start)) {
      int end = endOfRun(start + 2, next -> isWordPart(next) || ":.-".indexOf(next) >= 0);
      return token(Token.Kind.VARIABLE, start, sql.startsWith("}", end) ? end + 1 : end);
    }
    return token(Token.Kind.SYMBOL, start, start + 1);
  }

  private int endOfQuoted(int start) {
    char quote = sql.charAt(start);
    int position = start + 1;
    while (position < sql.length() && sql.charAt(position) != quote) {
      position += quote != '`' && sql.charAt(position) == '\\' ? 2 : 1;
    }
    return Math.min(sql.length(), position + 1);
  }

  private int endOfRun(int start, IntPredicate belongs) {
    int position = start;
    while (position < sql.length() && belongs.test(sql.charAt(position))) {
      position++;
    }
    return position;
  }

  private Token token(Token.Kind kind, int start, int end) {
    return new Token(kind, sql.substring(start, end));
  }

  private static boolean isWordPart(int character) {
    return character == '_' || Character.isLetterOrDigit(character);
  }
}
