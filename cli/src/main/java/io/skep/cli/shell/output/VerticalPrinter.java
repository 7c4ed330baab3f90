package io.skep.cli.shell.output;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line for each cell, and a blank one after each row. */
final class VerticalPrinter implements RowPrinter {
  private final Layout layout;
  private final List<String> labels;
  private final PrintWriter out;

  VerticalPrinter(Layout layout, String[] labels, PrintWriter out) {
    int width = Stream.of(labels).map(Visible::of).mapToInt(Visible::width).max().orElse(0);
    this.layout = layout;
    this.labels =
        Stream.of(labels).map(label -> Visible.padded(Visible.of(label), width + 2)).toList();
    this.out = out;
  }

  @Override
  public void print(@Nullable String[] cells) {
    for (int i = 0; i < cells.length; i++) {
      out.println(labels.get(i) + layout.visible(cells[i]));
    }
    out.println();
  }
}
