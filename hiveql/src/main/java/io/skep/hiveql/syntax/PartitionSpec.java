package io.skep.hiveql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A PARTITION clause. It has no entries where none was written. */
public record PartitionSpec(List<Entry> entries) {
  public static final PartitionSpec NONE = new PartitionSpec(List.of());

  /**
   * One column. Only DROP PARTITION compares by anything but {@code =}.
   *
   * @param value null for a dynamic column
   */
  public record Entry(Identifier column, String operator, @Nullable Expr value) {}

  public boolean isEmpty() {
    return entries.isEmpty();
  }
}
