package io.skep.hiveql.syntax;

import io.skep.core.error.SourcePosition;
import java.util.Locale;

/**
 * A name. Hive ignores letter case in names, so compare {@link #name}s.
 *
 * @param text as written, less its backticks
 */
public record Identifier(SourcePosition position, Span span, String text, boolean quoted)
    implements Node {
  /** The name in lower case. */
  public String name() {
    return text.toLowerCase(Locale.ROOT);
  }

  /** A name in backticks, so that it parses back to itself whatever it holds. */
  public static String quote(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  @Override
  public String toString() {
    return text;
  }
}
