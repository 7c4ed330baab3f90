package io.skep.cli.shell;

import io.skep.hiveql.parse.Lexeme;
import org.jline.reader.Highlighter;
import org.jline.reader.LineReader;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours what is being typed, by the server's own lexer. */
final class SqlHighlighter implements Highlighter {
  @Override
  public AttributedString highlight(LineReader reader, String buffer) {
    AttributedStringBuilder text = new AttributedStringBuilder();
    int position = 0;
    for (Lexeme lexeme : Lexeme.scan(buffer)) {
      text.append(buffer, position, lexeme.span().start());
      text.append(
          buffer.substring(lexeme.span().start(), lexeme.span().end()), style(lexeme.kind()));
      position = lexeme.span().end();
    }
    return text.append(buffer, position, buffer.length()).toAttributedString();
  }

  private static AttributedStyle style(Lexeme.Kind kind) {
    return switch (kind) {
      case KEYWORD -> AttributedStyle.BOLD.foreground(AttributedStyle.BLUE);
      case STRING -> AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
      case NUMBER -> AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN);
      case COMMENT -> AttributedStyle.DEFAULT.faint();
      case UNCLOSED -> AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW);
      case NAME, SYMBOL -> AttributedStyle.DEFAULT;
    };
  }
}
