package io.skep.hiveql.parse;

/** Hive's string literals, to text and back. */
public final class StringLiterals {
  private static final char CONTROL_Z = 26;

  private StringLiterals() {}

  /** A literal that parses back to exactly this text. */
  public static String quote(String text) {
    StringBuilder literal = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\'', '\\' -> literal.append('\\').append(c);
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        case '\t' -> literal.append("\\t");
        // Escaped, so that a replay does not take it for the start of a variable.
        case '$' -> literal.append(text.startsWith("{", i + 1) ? "\\u0024" : "$");
        default -> {
          if (Character.isISOControl(c)) {
            literal.append("\\u%04X".formatted((int) c));
          } else {
            literal.append(c);
          }
        }
      }
    }
    return literal.append('\'').toString();
  }

  /** The text of a literal, given with its quotes. */
  static String decode(String literal) {
    int end = literal.length() - 1;
    if (literal.indexOf('\\') < 0) {
      return literal.substring(1, end);
    }
    StringBuilder text = new StringBuilder(end);
    int i = 1;
    while (i < end) {
      char c = literal.charAt(i++);
      if (c != '\\') {
        text.append(c);
      } else if (literal.charAt(i) == 'u' && hasDigits(literal, i + 1, 4, 16)) {
        text.append((char) Integer.parseInt(literal, i + 1, i + 5, 16));
        i += 5;
      } else if (literal.charAt(i) <= '1' && hasDigits(literal, i, 3, 8)) {
        text.append((char) Integer.parseInt(literal, i, i + 3, 8));
        i += 3;
      } else {
        appendEscape(literal.charAt(i++), text);
      }
    }
    return text.toString();
  }

  /** The closing quote is no digit, so this never runs past the end. */
  private static boolean hasDigits(String literal, int from, int count, int radix) {
    for (int i = from; i < from + count; i++) {
      if (literal.charAt(i) > 'z' || Character.digit(literal.charAt(i), radix) < 0) {
        return false;
      }
    }
    return true;
  }

  private static void appendEscape(char escaped, StringBuilder text) {
    switch (escaped) {
      case '0' -> text.append('\0');
      case 'b' -> text.append('\b');
      case 'n' -> text.append('\n');
      case 'r' -> text.append('\r');
      case 't' -> text.append('\t');
      case 'Z' -> text.append(CONTROL_Z);
      // These keep their backslash, for LIKE.
      case '%', '_' -> text.append('\\').append(escaped);
      default -> text.append(escaped);
    }
  }
}
