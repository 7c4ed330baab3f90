package io.skep.server.write;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Globs;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.util.ArrayList;
import java.util.List;

/** The files that LOAD DATA's path names. */
final class LoadSource {
  private LoadSource() {}

  /** The matches of the path, with the contents of each directory in its place. */
  static List<FileEntry> find(Location pattern, FileService files) {
    List<FileEntry> found = new ArrayList<>();
    for (FileEntry match : Globs.find(files, pattern)) {
      boolean named = match.location().equals(pattern);
      if (match.directory() && (named || !DataFiles.isHidden(match.location().name()))) {
        found.addAll(DataFiles.children(files, match.location()));
      } else if (!DataFiles.isHidden(match.location().name())) {
        found.add(match);
      } else if (named) {
        throw invalid(
            pattern, "readers pass over a file whose name begins with _ or a dot. Rename it");
      }
    }
    if (found.isEmpty()) {
      throw invalid(pattern, "No files matching path " + pattern);
    }
    for (FileEntry entry : found) {
      if (entry.directory()) {
        throw invalid(pattern, "source contains directory: " + entry.location());
      }
    }
    return found;
  }

  private static SkepException invalid(Location pattern, String why) {
    return new SkepException(
        ErrorCode.INVALID_PATH, "Invalid path '" + pattern.path() + "': " + why);
  }
}
