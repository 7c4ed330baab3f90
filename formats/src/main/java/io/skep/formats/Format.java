package io.skep.formats;

import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.Location;
import java.util.List;

/** One way to keep rows in files. Failures are {@code SkepException}s that name the file. */
public interface Format {
  /** Cuts a file into pieces that threads can read side by side, in the file's order. */
  List<Split> split(FileEntry file, ReadSpec spec);

  SplitReader open(Split split, ReadSpec spec);

  /** Reads a whole file on this thread. */
  default void read(FileEntry file, ReadSpec spec, BatchSink sink) {
    for (Split split : split(file, spec)) {
      try (SplitReader reader = open(split, spec)) {
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
          sink.accept(batch);
        }
      }
    }
  }

  FileWriter create(Location file, WriteSpec spec);

  /** What ends the name of a file written by this spec, such as {@code .gz}; often nothing. */
  String extension(WriteSpec spec);
}
