package io.skep.engine.spark.task;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.core.task.TaskContext;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.core.vector.BatchSink;
import io.skep.engine.run.Numbering;
import io.skep.engine.scan.FileSource;
import io.skep.engine.spark.data.RowCopier;
import io.skep.engine.spark.data.SparkTypes;
import io.skep.engine.spark.data.VectorView;
import io.skep.engine.spark.ship.Parcel;
import io.skep.engine.spool.Spool;
import io.skep.hiveql.plan.RowProcessor;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;

/** Passes one Spark partition through a processor, by way of a spool on the executor. */
public record PipeTask(Parcel<RowProcessor> parcel, List<Type> types, TaskSupport support)
    implements Function2<Integer, Iterator<InternalRow>, Iterator<InternalRow>> {

  private static final Duration KILL_CHECK = Duration.ofMillis(100);

  @Override
  public Iterator<InternalRow> call(Integer index, Iterator<InternalRow> rows) {
    RowProcessor processor = parcel.open();
    List<Type> outputs = Numbering.types(processor);
    Settings local =
        support
            .settings()
            .with(CoreSettings.STATE_DIRECTORY.key(), System.getProperty("java.io.tmpdir"));
    Spool spool = new Spool(outputs, local);
    org.apache.spark.TaskContext.get()
        .addTaskCompletionListener(
            (org.apache.spark.util.TaskCompletionListener) _ -> spool.close());
    BatchSink numbered = new Numbering(spool, (long) index << FileSource.ROW_BITS);
    TaskContext task = support.task();
    cancelWhenKilled(task.cancellation());
    try (RowProcessor.Run run = processor.start(numbered, task)) {
      RowCopier.forEachBatch(rows, types, run);
      run.finish();
    }
    UnsafeProjection pack = UnsafeProjection.create(SparkTypes.struct(outputs));
    BatchReader reader = spool.reader();
    return new Iterator<>() {
      private Iterator<InternalRow> current = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        Batch batch = current.hasNext() ? null : reader.next();
        if (batch != null) {
          current = VectorView.of(batch).rowIterator();
        }
        return current.hasNext();
      }

      @Override
      public InternalRow next() {
        return pack.apply(current.next()).copy();
      }
    };
  }

  /** Spark interrupts a task's thread, which does not wake one that is writing to a script. */
  private static void cancelWhenKilled(Cancellation cancellation) {
    org.apache.spark.TaskContext task = org.apache.spark.TaskContext.get();
    Thread.startVirtualThread(
        () -> {
          while (!task.isCompleted() && !task.isInterrupted()) {
            LockSupport.parkNanos(KILL_CHECK.toNanos());
          }
          cancellation.cancel(new SkepException(ErrorCode.CANCELED, "The query was stopped"));
        });
  }
}
