package io.skep.server.command;

import io.skep.core.catalog.Column;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.BatchSink;
import java.util.List;

/**
 * A compiled statement. Compiling finds the errors that Hive reports from ExecuteStatement and has
 * no effect; running may happen later, on another thread, and happens at most once.
 */
public interface Command {
  /** What {@link #run} returns when the statement changes no rows. */
  long NO_ROW_COUNT = -1;

  /** The result's columns; none if the statement has no result set. */
  List<Column> columns();

  /** Runs the statement to its end, and returns how many rows it changed. */
  long run(TaskContext task, BatchSink results);
}
