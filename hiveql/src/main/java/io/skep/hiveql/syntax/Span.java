package io.skep.hiveql.syntax;

/** A stretch of the parsed text, as the arguments of {@code String.substring}. */
public record Span(int start, int end) {
  public String of(String text) {
    return text.substring(start, end);
  }
}
