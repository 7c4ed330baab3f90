package io.skep.server.operation;

import io.skep.hiveql.parse.Lexeme;
import io.skep.server.settings.Secrets;
import java.util.List;

/**
 * Makes a statement fit to be logged and shown. Only values are masked, so no choice of words can
 * hide from the audit log what a statement reads or writes.
 */
final class StatementText {
  private StatementText() {}

  static String forDisplay(String statement, int maxLength) {
    if (statement.length() <= maxLength) {
      return masked(statement);
    }
    return masked(statement.substring(0, maxLength))
        + "… ("
        + statement.length()
        + " characters in all)";
  }

  private static String masked(String text) {
    if (!Secrets.isSecretName(text) && !text.contains("://")) {
      return text;
    }
    List<Lexeme> tokens =
        Lexeme.scan(text).stream().filter(token -> token.kind() != Lexeme.Kind.COMMENT).toList();
    List<String> words =
        tokens.stream()
            .map(token -> text.substring(token.span().start(), token.span().end()))
            .toList();
    if (!words.isEmpty() && words.getFirst().equalsIgnoreCase("set")) {
      int start = tokens.getFirst().span().start();
      int equals = text.indexOf('=', start);
      boolean secret = equals >= 0 && Secrets.isSecretName(text.substring(start, equals));
      return secret ? text.substring(0, equals + 1) + Secrets.MASK : Secrets.mask(text);
    }
    StringBuilder shown = new StringBuilder();
    int copied = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Lexeme token = tokens.get(i);
      if (token.kind() == Lexeme.Kind.STRING || token.kind() == Lexeme.Kind.UNCLOSED) {
        boolean secret =
            i >= 2 && words.get(i - 1).equals("=") && Secrets.isSecretName(words.get(i - 2));
        shown
            .append(text, copied, token.span().start())
            .append(secret ? "'" + Secrets.MASK + "'" : Secrets.mask(words.get(i)));
        copied = token.span().end();
      }
    }
    return shown.append(text, copied, text.length()).toString();
  }
}
