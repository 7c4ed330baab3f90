package io.skep.cli.shell.output;

import org.jspecify.annotations.Nullable;

/** Prints one result. It holds a bounded number of rows, however many there are. */
public interface RowPrinter {
  void print(@Nullable String[] cells);

  default void finish() {}
}
