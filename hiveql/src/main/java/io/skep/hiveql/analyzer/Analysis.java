package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.hiveql.plan.Plan;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A statement that is ready to run.
 *
 * @param columns the result's columns; none for a statement that only writes
 * @param inputs every table and view that the statement names, directly or through a view
 */
public record Analysis(Plan plan, List<Column> columns, List<Input> inputs) {
  /**
   * A table or view that is read.
   *
   * @param view the view whose query names it, if the statement itself does not
   */
  public record Input(Table table, @Nullable TableName view) {}

  public Analysis withPlan(Plan newPlan) {
    return new Analysis(newPlan, columns, inputs);
  }

  /** The tables whose files are read: what a reader must lease. */
  public Set<TableName> tables() {
    return inputs.stream()
        .map(Input::table)
        .filter(table -> table.kind() != Table.Kind.VIRTUAL_VIEW)
        .map(Table::name)
        .collect(Collectors.toUnmodifiableSet());
  }
}
