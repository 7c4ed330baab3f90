package io.skep.hiveql.parse;

import io.skep.hiveql.syntax.Span;
import java.util.List;

/** Names in double quotes, as {@code hive.support.quoted.identifiers=standard} has them. */
public final class StandardQuotes {
  private StandardQuotes() {}

  /** The statement with such names in backticks, so that a stored view reads the same for all. */
  public static String toBackticks(String text) {
    List<Lexeme> tokens = Lexeme.scan(text);
    if (tokens.isEmpty() || TextCommands.startsAt(text, tokens.getFirst().span().start())) {
      return text;
    }
    StringBuilder converted = new StringBuilder(text.length());
    int copied = 0;
    for (Lexeme token : tokens) {
      Span span = token.span();
      if (token.kind() == Lexeme.Kind.STRING && text.charAt(span.start()) == '"') {
        // A doubled quote within a name has come as two strings that touch.
        if (copied > 0 && copied == span.start()) {
          converted.setCharAt(converted.length() - 1, '"');
        } else {
          converted.append(text, copied, span.start()).append('`');
        }
        converted
            .append(text.substring(span.start() + 1, span.end() - 1).replace("`", "``"))
            .append('`');
        copied = span.end();
      }
    }
    return converted.append(text, copied, text.length()).toString();
  }
}
