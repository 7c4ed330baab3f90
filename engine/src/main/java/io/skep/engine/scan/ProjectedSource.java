package io.skep.engine.scan;

import io.skep.core.task.Cancellation;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.hiveql.plan.PlanNode;
import io.skep.hiveql.plan.Symbol;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** A source's rows after a {@link KernelProjection}, which runs on the threads that read them. */
public final class ProjectedSource implements RowSource {
  private final RowSource source;
  private final PlanNode.Project project;
  private final Cancellation cancellation;

  /** A user's function may be slow to set up, so each part takes over an earlier one's kernels. */
  private final Deque<KernelProjection> idle = new ConcurrentLinkedDeque<>();

  /** The source gives the rows of the projection's input. */
  public ProjectedSource(RowSource source, PlanNode.Project project, Cancellation cancellation) {
    this.source = source;
    this.project = project;
    this.cancellation = cancellation;
  }

  @Override
  public List<Type> types() {
    return project.outputs().stream().map(Symbol::type).toList();
  }

  @Override
  public int partCount() {
    return source.partCount();
  }

  @Override
  public int parallelism() {
    return source.parallelism();
  }

  @Override
  public long estimatedRows() {
    return source.estimatedRows();
  }

  @Override
  public BatchReader open(int part) {
    return new Reader(source.open(part));
  }

  private final class Reader implements BatchReader {
    private final BatchReader rows;
    private @Nullable KernelProjection projection;

    Reader(BatchReader rows) {
      this.rows = rows;
    }

    @Override
    public @Nullable Batch next() {
      Batch batch = rows.next();
      if (batch == null) {
        return null;
      }
      if (projection == null) {
        projection =
            Objects.requireNonNullElseGet(
                idle.poll(), () -> new KernelProjection(project, cancellation));
      }
      return projection.apply(batch);
    }

    @Override
    public void close() {
      if (projection != null) {
        idle.push(projection);
        projection = null;
      }
      rows.close();
    }
  }
}
