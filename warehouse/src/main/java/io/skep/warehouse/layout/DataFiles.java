package io.skep.warehouse.layout;

import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.util.ArrayList;
import java.util.List;

/** Finds the files that hold a table's rows. Nothing is cached, so a new file shows at once. */
public final class DataFiles {
  private DataFiles() {}

  /** The visible files at any depth below a directory, in order of name. Some may be empty. */
  public static List<FileEntry> list(FileService files, Location directory) {
    List<FileEntry> found = new ArrayList<>();
    collect(files, directory, found);
    return found;
  }

  /** The visible files and directories that are directly in a directory. */
  public static List<FileEntry> children(FileService files, Location directory) {
    return FileErrors.call("list", directory, () -> files.list(directory)).stream()
        .filter(entry -> entry.location().equals(directory) || !isHidden(entry.location().name()))
        .toList();
  }

  /** Whether readers pass over a file or directory of this name. */
  public static boolean isHidden(String name) {
    // Hadoop's shell copies under the first suffix; old S3 tools mark directories with the second.
    return name.startsWith(".")
        || name.startsWith("_")
        || name.endsWith("._COPYING_")
        || name.endsWith("_$folder$");
  }

  private static void collect(FileService files, Location directory, List<FileEntry> found) {
    for (FileEntry entry : children(files, directory)) {
      if (entry.directory()) {
        collect(files, entry.location(), found);
      } else {
        found.add(entry);
      }
    }
  }
}
