package io.skep.core.code;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/**
 * The files of a script, on this process's disk. An engine that runs the script elsewhere takes
 * them along.
 *
 * @param scratch a directory on the same disk, in which each run makes its own
 */
public record ScriptFiles(List<String> paths, String scratch) implements Serializable {
  public static ScriptFiles of(List<Path> paths, Path scratch) {
    return new ScriptFiles(paths.stream().map(Path::toString).toList(), scratch.toString());
  }

  public List<Path> files() {
    return paths.stream().map(Path::of).toList();
  }

  public Path newDirectory() {
    return Path.of(scratch, UUID.randomUUID().toString());
  }
}
