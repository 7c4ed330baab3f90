package io.skep.engine.scan;

import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchReader;
import io.skep.warehouse.fs.FileService;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Some neighbouring parts of a {@link FileSource}, for another process to read.
 *
 * @param files the files that hold the parts
 * @param from the first part, counted within these files
 * @param firstNumber the number that the whole scan gives the first part of these files
 */
public record ScanSlice(ScanFiles files, int from, int to, int firstNumber)
    implements Serializable {

  /** Reads the parts in order. */
  public BatchReader open(FileService service, TaskContext task) {
    FileSource source = new FileSource(files, service, task);
    return new BatchReader() {
      private int part = from;
      private @Nullable BatchReader reader;

      @Override
      public @Nullable Batch next() {
        for (; part < to; part++) {
          if (reader == null) {
            reader = source.open(part, firstNumber + part);
          }
          Batch batch = reader.next();
          if (batch != null) {
            return batch;
          }
          close();
        }
        return null;
      }

      @Override
      public void close() {
        if (reader != null) {
          reader.close();
          reader = null;
        }
      }
    };
  }
}
