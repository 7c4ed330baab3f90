package io.skep.core.catalog;

import java.io.Serializable;
import java.util.List;

/** CLUSTERED BY … SORTED BY … INTO n BUCKETS. */
public record Bucketing(List<String> columns, int count, List<SortColumn> sortedBy)
    implements Serializable {
  /** One key of the order within each bucket. */
  public record SortColumn(String name, boolean ascending) implements Serializable {}

  public Bucketing {
    columns = List.copyOf(columns);
    sortedBy = List.copyOf(sortedBy);
  }
}
