package io.skep.server.query;

import io.skep.core.catalog.Column;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.BatchSink;
import io.skep.hiveql.analyzer.Analysis;
import java.util.List;
import java.util.Map;

/** Runs a query, and gives its rows to the client. */
public record QueryCommand(Analysis analysis, PlanRunner runner) implements PlannedCommand {
  @Override
  public List<Column> columns() {
    return analysis.columns();
  }

  @Override
  public long run(TaskContext task, BatchSink results) {
    runner.run(analysis, task, results, Map.of());
    return NO_ROW_COUNT;
  }
}
