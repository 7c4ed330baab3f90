package io.skep.hiveql.parse;

import io.skep.hiveql.grammar.HiveQlLexer;
import io.skep.hiveql.grammar.HiveQlParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Gives the parser its tokens, having settled what it would need long lookahead for. */
final class Tokenizer {
  private static final Map<String, Integer> KEYWORDS =
      IntStream.rangeClosed(HiveQlParser.QUERY_OPEN + 1, HiveQlParser.VOCABULARY.getMaxTokenType())
          .boxed()
          .collect(
              Collectors.toUnmodifiableMap(HiveQlParser.VOCABULARY::getSymbolicName, type -> type));

  private final List<Token> tokens = new ArrayList<>();

  private Tokenizer() {}

  static Set<String> keywords() {
    return KEYWORDS.keySet();
  }

  /** A lexer whose offsets are those of the string, where ANTLR's usual ones count code points. */
  @SuppressWarnings("deprecation")
  static HiveQlLexer lexer(String text) {
    HiveQlLexer lexer = new HiveQlLexer(new org.antlr.v4.runtime.ANTLRInputStream(text));
    lexer.removeErrorListeners();
    return lexer;
  }

  /** The next token that is not a comment. */
  static Token next(HiveQlLexer lexer) {
    Token token = lexer.nextToken();
    while (token.getChannel() != Token.DEFAULT_CHANNEL) {
      token = lexer.nextToken();
    }
    return token;
  }

  /** The tokens of a statement, without its comments and with the end of input. */
  static List<Token> tokenize(String text) {
    Tokenizer tokenizer = new Tokenizer();
    tokenizer.read(lexer(text));
    tokenizer.findKeywords();
    tokenizer.findQueries();
    return tokenizer.tokens;
  }

  private void read(HiveQlLexer lexer) {
    Token token;
    do {
      token = next(lexer);
      if (token.getType() == HiveQlLexer.STRAY || token.getType() == HiveQlLexer.UNCLOSED) {
        throw SyntaxErrors.unreadable(token);
      }
      tokens.add(token);
    } while (token.getType() != Token.EOF);
  }

  private void findKeywords() {
    for (int i = 0; i < tokens.size(); i++) {
      if (type(i) == HiveQlLexer.BANG) {
        retype(i, HiveQlParser.NOT);
      } else if (isStrayEncoding(i)) {
        retype(i, HiveQlLexer.WORD);
      } else if (type(i) == HiveQlLexer.WORD) {
        Integer keyword = KEYWORDS.get(tokens.get(i).getText().toUpperCase(Locale.ROOT));
        if (keyword != null && !isName(i, keyword)) {
          retype(i, keyword);
        }
      }
    }
  }

  private boolean isStrayEncoding(int i) {
    return switch (type(i)) {
      case HiveQlLexer.CHARSET ->
          type(i + 1) != HiveQlLexer.STRING && type(i + 1) != HiveQlLexer.HEX;
      case HiveQlLexer.HEX -> type(i - 1) != HiveQlLexer.CHARSET;
      default -> false;
    };
  }

  /** Whether a word stands where it can only be a name, though it is spelt as a keyword. */
  private boolean isName(int i, int keyword) {
    if (type(i - 1) == HiveQlLexer.DOT || type(i + 1) == HiveQlLexer.COLON) {
      return true;
    }
    return switch (keyword) {
      case HiveQlParser.LEADING, HiveQlParser.TRAILING, HiveQlParser.BOTH ->
          !opensTrim(i - 1) || type(i + 1) == HiveQlLexer.CLOSE || type(i + 1) == HiveQlLexer.COMMA;
      default -> false;
    };
  }

  private boolean opensTrim(int i) {
    return type(i) == HiveQlLexer.OPEN
        && type(i - 1) == HiveQlLexer.WORD
        && tokens.get(i - 1).getText().equalsIgnoreCase("trim");
  }

  private void findQueries() {
    int[] open = new int[SqlParser.MAX_NESTING];
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      if (type(i) == HiveQlLexer.OPEN) {
        if (depth == open.length) {
          throw SyntaxErrors.nestedTooDeeply(tokens.get(i));
        }
        open[depth++] = i;
        if (startsQuery(i + 1) && !opensTrim(i)) {
          retype(i, HiveQlParser.QUERY_OPEN);
        }
      } else if (type(i) == HiveQlLexer.CLOSE && depth > 0) {
        int start = open[--depth];
        // In "((select …) union …)", only what follows the inner query tells of the outer one.
        if (type(start) == HiveQlParser.QUERY_OPEN
            && type(start - 1) == HiveQlLexer.OPEN
            && continuesQuery(i + 1)) {
          retype(start - 1, HiveQlParser.QUERY_OPEN);
        }
      }
    }
  }

  private boolean startsQuery(int i) {
    return switch (type(i)) {
      case HiveQlParser.SELECT,
          HiveQlParser.FROM,
          HiveQlParser.WITH,
          HiveQlParser.VALUES,
          HiveQlParser.REDUCE ->
          true;
      case HiveQlParser.MAP -> type(i + 1) != HiveQlLexer.OPEN;
      default -> false;
    };
  }

  private boolean continuesQuery(int i) {
    return switch (type(i)) {
      case HiveQlLexer.CLOSE,
          HiveQlParser.UNION,
          HiveQlParser.INTERSECT,
          HiveQlParser.EXCEPT,
          HiveQlParser.MINUS,
          HiveQlParser.ORDER ->
          true;
      case HiveQlParser.SORT, HiveQlParser.DISTRIBUTE, HiveQlParser.CLUSTER ->
          type(i + 1) == HiveQlParser.BY;
      case HiveQlParser.LIMIT -> type(i + 1) == HiveQlLexer.INTEGER;
      default -> false;
    };
  }

  private int type(int i) {
    return i >= 0 && i < tokens.size() ? tokens.get(i).getType() : Token.EOF;
  }

  private void retype(int i, int type) {
    ((CommonToken) tokens.get(i)).setType(type);
  }
}
