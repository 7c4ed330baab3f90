package io.skep.engine.write;

import io.skep.warehouse.fs.Location;
import java.io.Serializable;
import java.util.List;

/**
 * A finished file that waits to be published.
 *
 * @param name what it is to be called in its partition's directory
 */
public record StagedFile(
    List<String> partition, Location location, String name, long rows, long size)
    implements Serializable {
  /** The rows of a file that no one has counted, such as a loaded one. */
  public static final long UNCOUNTED = -1;
}
