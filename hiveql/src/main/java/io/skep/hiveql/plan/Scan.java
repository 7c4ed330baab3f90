package io.skep.hiveql.plan;

import io.skep.core.catalog.Table;
import java.io.Serializable;
import java.util.List;

/**
 * Reads a table.
 *
 * @param condition what the rest of the plan requires of the rows, over this scan's symbols. It is
 *     for skipping partitions, files and row groups; a Filter above still applies it
 */
public record Scan(Table table, List<ScanColumn> columns, Expression condition)
    implements PlanNode {
  /** One output, and where its values come from. */
  public record ScanColumn(Symbol symbol, Source source) implements Serializable {}

  /** Where a column's values come from. */
  public sealed interface Source extends Serializable {}

  /** A position in the table's data columns. */
  public record DataColumn(int index) implements Source {}

  /** A position in the table's partition columns. */
  public record PartitionColumn(int index) implements Source {}

  /** What is known of a row besides its values. */
  public enum VirtualColumn implements Source {
    /** A STRING: the row's file. */
    INPUT_FILE_NAME,
    /** A BIGINT: where the row, or its block, starts in its file. */
    BLOCK_OFFSET,
    /** A BIGINT that grows through each file, and from one file to the next. */
    ROW_POSITION,

    /** {@code ROW__ID}, which only a fully transactional table has. */
    ROW_ID
  }

  @Override
  public List<Symbol> outputs() {
    return columns.stream().map(ScanColumn::symbol).toList();
  }
}
