package io.skep.engine.write;

import io.skep.formats.FileWriter;
import io.skep.warehouse.fs.Location;
import java.util.List;

/** Makes the files of one write. Any thread may call it. */
@FunctionalInterface
public interface FileFactory {
  /**
   * A staged file that is being written.
   *
   * @param name what it is to be called once it is published
   */
  record NewFile(Location location, String name, FileWriter writer) {}

  /** The number is the bucket or, where the table has none, counts the partition's files. */
  NewFile create(List<String> partition, int number);
}
