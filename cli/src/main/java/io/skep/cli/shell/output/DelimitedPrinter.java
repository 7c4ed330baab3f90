package io.skep.cli.shell.output;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Cells between delimiters, quoted as RFC 4180 says where they would otherwise be misread. */
final class DelimitedPrinter implements RowPrinter {
  private final Layout layout;
  private final PrintWriter out;
  private final boolean terminal;
  private final char delimiter;
  private final StringBuilder line = new StringBuilder();

  DelimitedPrinter(Layout layout, PrintWriter out, boolean terminal) {
    this.layout = layout;
    this.out = out;
    this.terminal = terminal;
    this.delimiter = layout.delimiter();
  }

  @Override
  public void print(@Nullable String[] cells) {
    line.setLength(0);
    for (int i = 0; i < cells.length; i++) {
      if (i > 0) {
        line.append(delimiter);
      }
      String text =
          terminal ? layout.visible(cells[i]) : requireNonNullElse(cells[i], layout.nullText());
      if (layout.format() != OutputFormat.PLAIN && needsQuotes(text)) {
        line.append('"').append(text.replace("\"", "\"\"")).append('"');
      } else {
        line.append(text);
      }
    }
    out.append(line.append('\n'));
  }

  private boolean needsQuotes(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == delimiter || next == '"' || next == '\n' || next == '\r') {
        return true;
      }
    }
    return false;
  }
}
