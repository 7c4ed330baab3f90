package io.skep.hiveql.parse;

import io.skep.core.catalog.StoredFunction;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.SourcePosition;
import io.skep.hiveql.grammar.HiveQlLexer;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.hiveql.syntax.ResourceStatement;
import io.skep.hiveql.syntax.SessionStatement;
import io.skep.hiveql.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * The commands whose arguments are free text and not tokens: SET, RESET, dfs, and ADD, LIST and
 * DELETE of resources. A path such as {@code /logs/*} opens no comment in them.
 */
final class TextCommands {
  private static final Pattern START =
      Pattern.compile(
          "(?:set(?!\\s+(?:role|autocommit|time\\s+zone)\\s+[^=\\s])|reset|dfs"
              + "|(?<verb>add|list|delete)\\s+(?<kind>jar|file|archive)s?)(?=[\\s;]|$)",
          Pattern.CASE_INSENSITIVE);

  /** What hides a semicolon: quotes that close on their line, and a comment after a space. */
  private static final Pattern PART =
      Pattern.compile(
          "'[^'\\n]*+'|\"[^\"\\n]*+\"|\\\\;|(?<comment>(?<=\\s)--(?=\\s|$)[^\\n]*+|(?m:^)[ \\t]*+--[^\\n]*+)|(?<end>;)");

  private static final Pattern WORD = Pattern.compile("(?:'[^']*+'|\"[^\"]*+\"|\\S)++");
  private static final Pattern QUOTED = Pattern.compile("'([^']*+)'|\"([^\"]*+)\"");

  private TextCommands() {}

  static boolean startsAt(String text, int offset) {
    return START.matcher(text).region(offset, text.length()).lookingAt();
  }

  /** Where the semicolon is that ends the command at this offset, or -1. */
  static int end(String text, int offset) {
    Matcher part = PART.matcher(text).region(offset, text.length());
    while (part.find()) {
      if (part.group("end") != null) {
        return part.start();
      }
    }
    return -1;
  }

  /** The command in this text, or null if it holds any other statement. */
  static @Nullable Statement parse(String text) {
    Token first = Tokenizer.next(Tokenizer.lexer(text));
    Matcher start = START.matcher(text);
    if (first.getType() != HiveQlLexer.WORD
        || !start.region(first.getStartIndex(), text.length()).lookingAt()) {
      return null;
    }
    SourcePosition at = Terminals.position(first);
    String rest = arguments(text.substring(start.end()));
    return switch (Terminals.keyword(first)) {
      case "SET" -> set(at, rest);
      case "RESET" -> {
        List<String> keys = new ArrayList<>(words(rest));
        boolean toDefaults = keys.remove("-d");
        yield new SessionStatement.Reset(at, List.copyOf(keys), toDefaults);
      }
      case "DFS" -> new FileStatement.Dfs(at, words(rest));
      default ->
          new ResourceStatement(
              at,
              ResourceStatement.Verb.valueOf(start.group("verb").toUpperCase(Locale.ROOT)),
              StoredFunction.ResourceKind.valueOf(start.group("kind").toUpperCase(Locale.ROOT)),
              words(rest));
    };
  }

  /** The text without its comments and a last semicolon. Any other semicolon is part of a value. */
  private static String arguments(String text) {
    String bare =
        PART.matcher(text)
            .replaceAll(
                part -> part.group("comment") != null ? "" : Matcher.quoteReplacement(part.group()))
            .strip();
    if (bare.endsWith(";") && !bare.endsWith("\\;") && !bare.endsWith("=;")) {
      bare = bare.substring(0, bare.length() - 1).strip();
    }
    return bare.replace("\\;", ";");
  }

  private static Statement set(SourcePosition at, String rest) {
    if (rest.isEmpty() || rest.equals("-v")) {
      return new SessionStatement.ListSettings(at, !rest.isEmpty());
    }
    int equals = rest.indexOf('=');
    if (equals < 0) {
      return new SessionStatement.GetSetting(at, rest);
    }
    if (equals == 0) {
      throw new SkepException(ErrorCode.SYNTAX_ERROR, at, "SET needs a name before '='");
    }
    return new SessionStatement.SetSetting(
        at, rest.substring(0, equals).strip(), rest.substring(equals + 1).strip());
  }

  private static List<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
        .toList();
  }
}
