package io.skep.engine.spark.ship;

import static java.util.Objects.requireNonNull;

import io.skep.core.code.UserCode;
import java.io.IOException;
import java.io.Serial;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.util.TaskCompletionListener;

/**
 * Stands for users' jars on the way. As in Hadoop, each task loads them anew, and its functions are
 * closed when it ends.
 */
record ShippedCode(Bundle jars) implements Serializable {
  private record Use(long task, ShippedCode code) {}

  private static final Map<Use, UserCode> OPEN = new ConcurrentHashMap<>();

  @Serial
  private Object readResolve() {
    org.apache.spark.TaskContext task = org.apache.spark.TaskContext.get();
    return OPEN.computeIfAbsent(
        new Use(task.taskAttemptId(), this),
        use -> {
          task.addTaskCompletionListener((TaskCompletionListener) _ -> close(use));
          return new UserCode(jars.paths());
        });
  }

  private static void close(Use use) {
    try {
      requireNonNull(OPEN.remove(use)).close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
