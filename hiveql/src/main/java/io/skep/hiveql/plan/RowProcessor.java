package io.skep.hiveql.plan;

import io.skep.core.task.TaskContext;
import io.skep.core.type.Type;
import io.skep.core.vector.BatchSink;
import java.io.Serializable;
import java.util.List;

/** Turns a stream of rows into another, between two fragments. */
public interface RowProcessor extends Serializable {
  /** One stream being processed. Closing it frees what it holds, whether or not it finished. */
  interface Run extends BatchSink, AutoCloseable {
    /** Marks the end of the input, and returns when all output has been given. */
    void finish();

    @Override
    void close();
  }

  /** What EXPLAIN shows. */
  String description();

  List<Type> outputTypes();

  /** Whether its answers would change if the rows were dealt among several streams at random. */
  default boolean remembersRows() {
    return false;
  }

  Run start(BatchSink output, TaskContext task);
}
