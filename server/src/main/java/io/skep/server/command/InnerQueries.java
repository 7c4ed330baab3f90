package io.skep.server.command;

import io.skep.core.task.TaskContext;
import io.skep.hiveql.syntax.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets a command such as ANALYZE run a query of its own, with its user's rights. */
public final class InnerQueries {
  private final Function<Query, Command> compiler;

  public InnerQueries(Function<Query, Command> compiler) {
    this.compiler = compiler;
  }

  /** Runs a query whose result is small enough to be held as Java objects. */
  public List<List<@Nullable Object>> rows(Query query, TaskContext task) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    compiler
        .apply(query)
        .run(
            task,
            batch -> {
              for (int row = 0; row < batch.size(); row++) {
                rows.add(batch.row(row));
              }
            });
    return rows;
  }
}
