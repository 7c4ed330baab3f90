package io.skep.cli.shell.output;

/** Beeline's formats by their names, and the Hive CLI's one format. */
public enum OutputFormat {
  TABLE,
  VERTICAL,
  CSV2,
  TSV2,
  DSV,
  JSON,
  /** Tabs, and no quoting. */
  PLAIN
}
