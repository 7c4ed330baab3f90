package io.skep.jdbc.sql;

import java.util.Arrays;

/** A piece of a statement. The texts of a statement's tokens add up to the statement. */
public final class Token {
  /** As much of HiveQL's lexical structure as the driver needs. */
  public enum Kind {
    /** A keyword, a name or a number. */
    WORD,
    /** A string, or a name in backticks. */
    QUOTED,
    /** White space or a comment. */
    BLANK,
    /** A variable that the server will substitute, such as <code>${x}</code>. */
    VARIABLE,
    /** Any other single character. */
    SYMBOL
  }

  private final Kind kind;
  private final String text;

  Token(Kind kind, String text) {
    this.kind = kind;
    this.text = text;
  }

  public Kind kind() {
    return kind;
  }

  public String text() {
    return text;
  }

  public boolean is(char symbol) {
    return kind == Kind.SYMBOL && text.charAt(0) == symbol;
  }

  boolean isWord(String... words) {
    return kind == Kind.WORD && Arrays.stream(words).anyMatch(text::equalsIgnoreCase);
  }
}
