package io.skep.hiveql.plan;

import io.skep.core.catalog.Column;
import io.skep.core.task.TaskContext;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Code that no engine can host and that maps one row to any number of rows: a user's UDTF. */
public interface RowGenerator extends Serializable {
  /** One stream being processed. Values are the Java objects that their types name. */
  interface Run extends AutoCloseable {
    void generate(List<@Nullable Object> arguments, Consumer<List<@Nullable Object>> rows);

    /** Gives the rows that were held back until the end of the input. */
    void finish(Consumer<List<@Nullable Object>> rows);

    @Override
    void close();
  }

  /** What EXPLAIN shows. */
  String description();

  /** The generated columns, under their default names. */
  List<Column> columns();

  /** See {@link RowProcessor#remembersRows}. */
  default boolean remembersRows() {
    return false;
  }

  Run start(TaskContext task);
}
