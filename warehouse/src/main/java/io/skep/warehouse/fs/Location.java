package io.skep.warehouse.fs;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file or directory, written as Hive writes it: a scheme, then a path that is not URI-escaped,
 * with no slash at the end. For example {@code file:/data/t} or {@code hdfs://nn:8020/data/t}.
 */
public record Location(String text) implements Serializable {
  static final String LOCAL_SCHEME = "file";

  public static Location of(Path local) {
    return new Location(LOCAL_SCHEME + ":" + local.toAbsolutePath().normalize());
  }

  public Location child(String name) {
    return new Location(text.endsWith("/") ? text + name : text + "/" + name);
  }

  public String name() {
    return text.substring(text.lastIndexOf('/') + 1);
  }

  /** The directory above, unless this is a file system's root. */
  public Optional<Location> parent() {
    int root = pathStart();
    if (text.length() <= root + 1) {
      return Optional.empty();
    }
    return Optional.of(new Location(text.substring(0, Math.max(text.lastIndexOf('/'), root + 1))));
  }

  /** Whether the other location is this one, or is somewhere below it. */
  public boolean contains(Location other) {
    return equals(other) || other.text.startsWith(child("").text);
  }

  /** The path from this directory down to a location that is below it. */
  public String relativize(Location below) {
    return below.text.substring(child("").text.length());
  }

  /** The scheme and the authority, such as {@code hdfs://nn:8020}. */
  public String fileSystem() {
    return text.substring(0, pathStart());
  }

  /** The absolute path within the file system. */
  public String path() {
    return text.substring(pathStart());
  }

  public boolean isLocal() {
    return text.startsWith(LOCAL_SCHEME + ":");
  }

  /** The path on this machine, if the location is on its disk. */
  public Optional<Path> localPath() {
    return isLocal() ? Optional.of(Path.of(path())) : Optional.empty();
  }

  private int pathStart() {
    int afterScheme = text.indexOf(':') + 1;
    if (!text.startsWith("//", afterScheme)) {
      return afterScheme;
    }
    int slash = text.indexOf('/', afterScheme + 2);
    return slash < 0 ? text.length() : slash;
  }

  @Override
  public String toString() {
    return text;
  }
}
