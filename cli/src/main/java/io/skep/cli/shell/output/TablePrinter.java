package io.skep.cli.shell.output;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows in a grid. Widths are settled a page at a time, and only ever grow. */
final class TablePrinter implements RowPrinter {
  private static final int PAGE_ROWS = 1000;

  /** A longer cell overflows, so that one huge value does not pad every other row. */
  private static final int MAX_WIDTH = 500;

  private final Layout layout;
  private final String[] labels;
  private final PrintWriter out;
  private final int[] widths;
  private final List<String[]> page = new ArrayList<>();
  private boolean started;

  TablePrinter(Layout layout, String[] labels, PrintWriter out) {
    this.layout = layout;
    this.out = out;
    this.widths = new int[labels.length];
    this.labels = layout.header() ? measured(labels) : labels;
  }

  @Override
  public void print(@Nullable String[] cells) {
    page.add(measured(cells));
    if (page.size() == PAGE_ROWS) {
      printPage();
    }
  }

  @Override
  public void finish() {
    printPage();
    printRule();
  }

  private String[] measured(@Nullable String[] cells) {
    String[] shown = new String[cells.length];
    for (int i = 0; i < cells.length; i++) {
      shown[i] = layout.visible(cells[i]);
      widths[i] = Math.max(widths[i], Math.min(MAX_WIDTH, Visible.width(shown[i])));
    }
    return shown;
  }

  private void printPage() {
    if (!started) {
      started = true;
      printRule();
      if (layout.header()) {
        printRow(labels);
        printRule();
      }
    }
    page.forEach(this::printRow);
    page.clear();
  }

  private void printRow(String[] cells) {
    StringBuilder line = new StringBuilder("|");
    for (int i = 0; i < cells.length; i++) {
      line.append(' ').append(Visible.padded(cells[i], widths[i])).append(" |");
    }
    out.println(line);
  }

  private void printRule() {
    out.println(IntStream.of(widths).mapToObj("-"::repeat).collect(joining("-+-", "+-", "-+")));
  }
}
