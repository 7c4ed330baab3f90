package io.skep.server.function;

import io.skep.core.catalog.Column;
import io.skep.core.error.SkepException;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.BatchSink;
import io.skep.server.command.Command;
import java.util.List;

/** A command after which the instances that it has made of users' classes are closed. */
public record ClosingCommand(Command command, SessionResources resources) implements Command {
  @Override
  public List<Column> columns() {
    return command.columns();
  }

  @Override
  public long run(TaskContext task, BatchSink results) {
    try {
      return command.run(task, results);
    } finally {
      try {
        resources.end(task.queryId());
      } catch (SkepException e) {
        // By now a write has been published, so the statement can no longer be said to have failed.
        task.log().accept("While closing a function: " + e.getMessage());
      }
    }
  }
}
