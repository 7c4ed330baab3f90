package io.skep.cli.shell.output;

import java.util.HexFormat;
import org.jline.utils.WCWidth;

/** Text as a terminal shows it. */
public final class Visible {
  private Visible() {}

  /**
   * The text with its control characters, and those that reverse the writing direction, escaped.
   */
  public static String of(String text) {
    int first = 0;
    while (first < text.length() && !isControl(text.charAt(first))) {
      first++;
    }
    if (first == text.length()) {
      return text;
    }
    StringBuilder shown = new StringBuilder(text.substring(0, first));
    for (int i = first; i < text.length(); i++) {
      char next = text.charAt(i);
      switch (next) {
        case '\n' -> shown.append("\\n");
        case '\r' -> shown.append("\\r");
        case '\t' -> shown.append("\\t");
        default -> shown.append(isControl(next) ? "\\u" + HexFormat.of().toHexDigits(next) : next);
      }
    }
    return shown.toString();
  }

  /** How many cells of a terminal the text takes: two for a Chinese character, say. */
  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); ) {
      int point = text.codePointAt(i);
      width += point < 0x7F ? 1 : Math.max(0, WCWidth.wcwidth(point));
      i += Character.charCount(point);
    }
    return width;
  }

  static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - width(text)));
  }

  private static boolean isControl(char character) {
    return Character.isISOControl(character)
        || (character >= 0x202A && character <= 0x202E)
        || (character >= 0x2066 && character <= 0x2069);
  }
}
