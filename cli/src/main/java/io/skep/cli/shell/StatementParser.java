package io.skep.cli.shell;

import io.skep.hiveql.parse.Script;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.impl.DefaultParser;

/** Tells the line editor where words begin, and whether Enter ends a statement or only a line. */
final class StatementParser extends DefaultParser {
  StatementParser() {
    setQuoteChars(new char[0]);
    setEscapeChars(new char[0]);
  }

  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    if (context == ParseContext.ACCEPT_LINE && !line.strip().matches("(?i)quit|exit")) {
      Script script = Script.split(line + "\n");
      if (script.unfinished() != null || script.open()) {
        throw new EOFError(-1, -1, "The statement has no semicolon yet");
      }
    }
    return super.parse(line, cursor, context);
  }

  @Override
  public boolean isDelimiterChar(CharSequence buffer, int position) {
    char next = buffer.charAt(position);
    return !Character.isLetterOrDigit(next) && next != '_' && next != '!';
  }
}
