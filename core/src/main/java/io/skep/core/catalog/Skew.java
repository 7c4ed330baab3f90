package io.skep.core.catalog;

import java.io.Serializable;
import java.util.List;

/**
 * SKEWED BY … ON …
 *
 * @param values the frequent values, each with one entry for each column
 * @param asDirectories whether each has a directory of its own: STORED AS DIRECTORIES
 */
public record Skew(List<String> columns, List<List<String>> values, boolean asDirectories)
    implements Serializable {
  public Skew {
    columns = List.copyOf(columns);
    values = values.stream().map(List::copyOf).toList();
  }
}
