package io.skep.warehouse.fs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Keeps the local disk's symbolic links from being followed, since whoever may write to a table's
 * directory could point one at any file that the server can read.
 *
 * @param trusted Skep's own directories, whose paths the operator chose and so may hold links
 */
record LinkRule(List<Path> trusted) {
  void checkPath(Location location) throws IOException {
    for (Path path = Path.of(location.path());
        path != null && !isTrusted(path);
        path = path.getParent()) {
      check(path);
    }
  }

  void checkEntries(List<FileEntry> entries) throws IOException {
    for (FileEntry entry : entries) {
      Path path = Path.of(entry.location().path());
      if (!isTrusted(path)) {
        check(path);
      }
    }
  }

  private boolean isTrusted(Path path) {
    return trusted.stream().anyMatch(directory -> directory.startsWith(path));
  }

  private static void check(Path path) throws IOException {
    if (Files.isSymbolicLink(path)) {
      throw new IOException(
          path + " is a symbolic link, which is not followed while access is controlled");
    }
  }
}
