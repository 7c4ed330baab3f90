package io.skep.warehouse.fs;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file or directory, written as Hive writes it: a scheme, then a path that is not URI-escaped,
 * with no slash at the end. For example {@code file:/data/t} or {@code hdfs://nn:8020/data/t}.
 */
public record Location(String text) implements Serializable {
  public static Location of(Path local) {
    return new Location("file:" + local.toAbsolutePath().normalize());
  }

  public Location child(String name) {
    return new Location(text.endsWith("/") ? text + name : text + "/" + name);
  }

  public String name() {
    return text.substring(text.lastIndexOf('/') + 1);
  }

  /** The path on this machine, if the location is on its disk. */
  public Optional<Path> localPath() {
    return text.startsWith("file:")
        ? Optional.of(Path.of(text.substring("file:".length())))
        : Optional.empty();
  }

  @Override
  public String toString() {
    return text;
  }
}
