package io.skep.hiveql.parse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.hiveql.grammar.HiveQlParser;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Words the parser's failures. */
final class SyntaxErrors {
  private static final int MAX_SHOWN_LENGTH = 40;
  private static final int MAX_CHOICES = 8;
  private static final int TOKENS_SHOWN = 3;
  private static final int WORDS_MATCHED = 24;
  private static final String RESERVED =
      ". To use a reserved word as a name, write it in backticks";

  /** Statements that Hive has or had, and that are refused by name and not as bad syntax. */
  private static final Pattern UNSUPPORTED =
      Pattern.compile(
          "^(?:EXPLAIN )?((?:CREATE|ALTER|DROP|SHOW|DESCRIBE|DESC) (?:MATERIALIZED VIEW|INDEX(?:ES)?"
              + "|SCHEDULED QUERY|RESOURCE PLANS?|CONNECTORS?|REMOTE DATABASE|TRIGGER|POOL|CATALOG)"
              + "|(?:UN)?LOCK (?:TABLE|DATABASE|SCHEMA)|REPL|PREPARE|EXECUTE|COMPILE)\\b"
              + "|^ALTER TABLE .*?\\b((?:UN)?ARCHIVE|EXECUTE|CONVERT TO|SET SKEWED LOCATION"
              + "|SET PARTITION SPEC|NOT STORED AS DIRECTORIES|(?:CREATE|DROP) (?:BRANCH|TAG))\\b"
              + "|^CREATE .*?\\b(LIKE FILE|PARTITIONED BY SPEC)\\b");

  private SyntaxErrors() {}

  static SkepException at(Token token, String message) {
    return new SkepException(ErrorCode.SYNTAX_ERROR, Terminals.position(token), message);
  }

  static SkepException nestedTooDeeply(Token token) {
    return new SkepException(
        ErrorCode.LIMIT_EXCEEDED,
        Terminals.position(token),
        "The statement nests more than " + SqlParser.MAX_NESTING + " levels deep");
  }

  /** For a character that starts no token, or a quote or comment that never ends. */
  static SkepException unreadable(Token token) {
    String text = token.getText();
    if (token.getType() == HiveQlParser.UNCLOSED) {
      String what =
          switch (text.charAt(0)) {
            case '/' -> "comment";
            case '`' -> "quoted name";
            default -> "string";
          };
      return at(token, "the " + what + " that starts here is never closed: " + shorten(text));
    }
    int start = token.getStartIndex();
    int character = token.getInputStream().getText(Interval.of(start, start + 1)).codePointAt(0);
    return at(
        token,
        "character '%s' (U+%04X %s) is not allowed here%s"
            .formatted(
                Character.toString(character),
                character,
                Objects.requireNonNullElse(Character.getName(character), "unassigned"),
                cure(character)));
  }

  private static String cure(int character) {
    String plain = Normalizer.normalize(Character.toString(character), Normalizer.Form.NFKC);
    if (plain.length() == 1 && plain.charAt(0) != character && plain.charAt(0) < 128) {
      return ": write " + plain + " instead";
    }
    return switch (character) {
      case '‘', '’', '‚', '′' -> ": it is a typographic quote; write ' instead";
      case '“', '”', '„', '«', '»' -> ": it is a typographic quote; write \" instead";
      case '–', '—', '−' -> ": it is a typographic dash; write - instead";
      case '$' -> ": if it starts a variable, that variable is not set";
      case '#' -> ": a comment starts with --";
      default -> "";
    };
  }

  static SkepException explain(RecognitionException failure, List<Token> tokens) {
    Token offender = failure.getOffendingToken();
    Matcher unsupported = UNSUPPORTED.matcher(leadingWords(tokens));
    if (unsupported.find()) {
      String feature =
          IntStream.rangeClosed(1, unsupported.groupCount())
              .mapToObj(unsupported::group)
              .filter(Objects::nonNull)
              .collect(Collectors.joining());
      return new SkepException(
          ErrorCode.NOT_SUPPORTED, Terminals.position(offender), feature + " is not supported");
    }
    if (tokens.size() == 1) {
      return at(offender, "the statement is empty");
    }
    int index = offender.getTokenIndex();
    String near =
        tokens.subList(index, Math.min(tokens.size(), index + TOKENS_SHOWN)).stream()
            .map(token -> "'" + shorten(token.getText()) + "'")
            .collect(Collectors.joining(" "));
    return at(offender, "cannot recognize input near " + near + advice(failure, tokens));
  }

  private static String leadingWords(List<Token> tokens) {
    return tokens.stream()
        .limit(WORDS_MATCHED)
        .map(token -> token.getType() == HiveQlParser.STRING ? "''" : shorten(token.getText()))
        .collect(Collectors.joining(" "))
        .toUpperCase(Locale.ROOT);
  }

  private static String advice(RecognitionException failure, List<Token> tokens) {
    Token offender = failure.getOffendingToken();
    int index = offender.getTokenIndex();
    int previous = index > 0 ? tokens.get(index - 1).getType() : Token.EOF;
    if (previous == HiveQlParser.SEMICOLON) {
      return ": send one statement at a time";
    }
    if (offender.getType() == HiveQlParser.QUERY_OPEN) {
      return ": a query cannot stand here" + RESERVED;
    }
    if (offender.getType() == HiveQlParser.NATURAL) {
      return ": NATURAL JOIN is not supported; write JOIN … USING";
    }
    if (previous == HiveQlParser.COMMA
        && (offender.getType() == HiveQlParser.FROM || offender.getType() == HiveQlParser.CLOSE)) {
      return ": the comma before it has nothing after it";
    }
    IntervalSet expected = expected(failure);
    if (expected.contains(HiveQlParser.WORD)) {
      String what =
          expected.contains(HiveQlParser.CASE)
              ? "an expression"
              : expected.contains(HiveQlParser.QUOTED_NAME) ? "a name" : "a type";
      return ": expected "
          + what
          + (offender.getType() > HiveQlParser.QUERY_OPEN
                  && expected.contains(HiveQlParser.QUOTED_NAME)
              ? RESERVED
              : "");
    }
    List<String> choices =
        expected.toList().stream().map(SyntaxErrors::describe).distinct().toList();
    if (!choices.isEmpty() && choices.size() <= MAX_CHOICES) {
      return ": expected " + String.join(" or ", choices);
    }
    return offender.getType() == HiveQlParser.WORD
        ? Suggestions.didYouMean(offender.getText(), choices)
        : "";
  }

  /** What could have stood where the offending token does. */
  private static IntervalSet expected(RecognitionException failure) {
    if (failure instanceof NoViableAltException deadEnd && deadEnd.getDeadEndConfigs() != null) {
      IntervalSet expected = new IntervalSet();
      deadEnd
          .getDeadEndConfigs()
          .getStates()
          .forEach(state -> expected.addAll(HiveQlParser._ATN.nextTokens(state)));
      expected.remove(Token.EPSILON);
      return expected;
    }
    return failure.getExpectedTokens();
  }

  private static String describe(int type) {
    return switch (type) {
      case Token.EOF, HiveQlParser.SEMICOLON -> "the end of the statement";
      case HiveQlParser.STRING -> "a string";
      case HiveQlParser.INTEGER -> "a whole number";
      case HiveQlParser.DECIMAL, HiveQlParser.SUFFIXED_NUMBER -> "a number";
      case HiveQlParser.QUERY_OPEN -> "a query in parentheses";
      case HiveQlParser.EQUAL -> "'='";
      default -> HiveQlParser.VOCABULARY.getDisplayName(type);
    };
  }

  private static String shorten(String text) {
    return text.length() <= MAX_SHOWN_LENGTH ? text : text.substring(0, MAX_SHOWN_LENGTH) + "…";
  }
}
