package io.skep.engine.scan;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one batch of any size, which readers must leave unchanged. */
public record BatchSource(Batch batch) implements RowSource {
  @Override
  public List<Type> types() {
    return batch.columns().stream().map(Vector::type).toList();
  }

  @Override
  public int partCount() {
    return batch.size() == 0 ? 0 : 1;
  }

  @Override
  public int parallelism() {
    return 1;
  }

  @Override
  public long estimatedRows() {
    return batch.size();
  }

  @Override
  public BatchReader open(int part) {
    return new BatchReader() {
      private boolean given;

      @Override
      public @Nullable Batch next() {
        Batch next = given ? null : batch;
        given = true;
        return next;
      }

      @Override
      public void close() {}
    };
  }
}
